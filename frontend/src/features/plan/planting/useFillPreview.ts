import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { queryKeys } from '../../../api/cache';
import { fillObject } from '../../../api/plantings';
import type { FillRequest, Plant } from '../../../api/types';
import { usePlanner } from '../../../model/view/usePlanner';
import { useDebounced } from '../../../ui/hooks';

/** Asks the server what a fill would plant, and shows that faintly on the plan. A null request has no answer. */
export function useFillPreview(
  objectId: number,
  plant: Plant,
  request: FillRequest | null,
  replaces: boolean,
  saving: boolean,
) {
  const { garden, dispatch } = usePlanner();
  // As text, so that an equal request built on a later render doesn't restart the wait.
  const settled = useDebounced(JSON.stringify(request), 120);
  const dryRun = useQuery({
    queryKey: [...queryKeys.garden(garden.id), 'dry-run', objectId, settled, replaces],
    queryFn: async () =>
      (await fillObject(objectId, { ...JSON.parse(settled), dryRun: true }, replaces)).data,
    // The refetch that follows a fill would find the bed full.
    enabled: settled !== 'null' && !saving,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const planting = request && !dryRun.error ? dryRun.data : undefined;

  useEffect(() => {
    if (!planting) return;
    dispatch({ type: 'preview', preview: { planting, plant, replaces } });
    return () => dispatch({ type: 'preview', preview: null });
  }, [planting, plant, replaces, dispatch]);

  return { planting, error: request && dryRun.error };
}
