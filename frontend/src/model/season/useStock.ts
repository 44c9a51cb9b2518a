// The plants that can be planted in the open garden, with which of them the gardener has grown or
// has seed of.
import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { catalogQuery } from '../../api/plants';
import { seedLotsQuery } from '../../api/seeds';
import { useGarden } from '../garden/useGarden';
import { defaultLot } from '../records/seedAmounts';

/** Every plant that can be planted here, by name, with what the gardener has to do with it. */
export function useStock() {
  const { garden, plan } = useGarden();
  const usable = useQuery(catalogQuery('', garden.id));
  const lots = useQuery(seedLotsQuery(garden.id));

  const plants = useMemo(() => {
    if (!usable.data || !lots.data) return undefined;
    const grown = new Set(plan.plantings.map(({ plantId }) => plantId));
    return usable.data
      .map((plant) => ({
        ...plant,
        grown: grown.has(plant.id),
        seedLotId: defaultLot(lots.data, plant.id)?.id,
      }))
      .sort((a, b) => a.name.localeCompare(b.name));
  }, [usable.data, lots.data, plan.plantings]);

  return {
    plants,
    error: usable.error ?? lots.error,
    retry: () => Promise.all([usable.refetch(), lots.refetch()]),
  };
}
