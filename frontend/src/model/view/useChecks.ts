import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { checksQuery } from '../../api/gardens';
import { useDebounced } from '../../ui/hooks';
import { usePlanner } from './usePlanner';

/** The plan's problems on the day shown. */
export function useChecks() {
  const { garden, date } = usePlanner();
  return useQuery({
    ...checksQuery(garden.id, useDebounced(date, 200)),
    placeholderData: keepPreviousData,
  });
}
