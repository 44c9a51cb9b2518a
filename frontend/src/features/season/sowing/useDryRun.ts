import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { queryKeys } from '../../../api/cache';
import type { Written } from '../../../api/client';
import { useGarden } from '../../../model/garden/useGarden';
import { useDebounced } from '../../../ui/hooks';

/** What a write would do, asked once the typing stops. `request` is null while it is incomplete. */
export function useDryRun<Request extends object, Result>(
  name: string,
  write: (request: Request) => Promise<Written<Result>>,
  request: Request | null,
  saving: boolean,
) {
  const { garden } = useGarden();
  // As text, so that an equal request built on a later render doesn't restart the wait.
  const asked = JSON.stringify(request);
  const settled = useDebounced(asked, 150);
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: [...queryKeys.garden(garden.id), 'dry-run', name, settled],
    queryFn: async () => (await write({ ...JSON.parse(settled), dryRun: true })).data,
    // The refetch that follows the write would ask about doing it twice.
    enabled: settled !== 'null' && !saving,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return {
    result: request && !error ? data : undefined,
    error: request && error,
    /** Whether `result` is for the request as it now stands. */
    current: Boolean(request && data && !error && !isPlaceholderData) && asked === settled,
  };
}
