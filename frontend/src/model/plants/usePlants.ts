// The catalog of plants, and the units to show their lengths in.
import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { gardensQuery } from '../../api/gardens';
import { catalogQuery } from '../../api/plants';
import type { Units } from '../../api/types';
import { localUnits } from '../measure/lengths';

/** Every plant that the user can name, by id. Empty while they load. */
export function usePlants(gardenId?: number) {
  const { data } = useQuery(catalogQuery('', gardenId));
  return useMemo(() => new Map(data?.map((plant) => [plant.id, plant])), [data]);
}

/** Outside a garden, lengths are shown as in the user's first one. */
export function useOwnUnits(): Units {
  const gardens = useQuery(gardensQuery).data ?? [];
  const garden = gardens.find(({ role }) => role === 'owner') ?? gardens[0];
  return garden?.units ?? localUnits();
}
