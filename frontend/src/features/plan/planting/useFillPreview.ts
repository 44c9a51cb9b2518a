// Asks the server what a fill would plant, and shows that faintly on the plan.
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { queryKeys } from '../../../api/cache';
import { fillObject } from '../../../api/plantings';
import type { FillRequest, Plant } from '../../../api/types';
import { usePlanner } from '../../../model/view/usePlanner';
import { useDebounced } from '../../../ui/hooks';

interface Fill {
  objectId: number;
  plant: Plant;
  /** Null while the form has a field that can't be read. There is then no preview. */
  request: FillRequest | null;
  /** Whether it clears what grows there first. */
  replaces: boolean;
  isSaving: boolean;
}

export function useFillPreview({ objectId, plant, request, replaces, isSaving }: Fill) {
  const { garden, dispatch } = usePlanner();
  // As text, so that an equal request built on a later render doesn't restart the wait.
  const requestJson = useDebounced(JSON.stringify(request), 120);
  const dryRun = useQuery({
    queryKey: [...queryKeys.garden(garden.id), 'dry-run', objectId, requestJson, replaces],
    async queryFn() {
      const body: FillRequest = { ...JSON.parse(requestJson), dryRun: true };
      const { data } = await fillObject(objectId, body, replaces);
      return data;
    },
    // The refetch that follows a fill would find the bed full.
    enabled: requestJson !== 'null' && !isSaving,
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
