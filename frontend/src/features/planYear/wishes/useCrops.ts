// Every plant that can be wished for, and whether it grows in this garden: outdoors, or under one
// of its covers.
import { useQueries } from '@tanstack/react-query';
import { windowsQuery } from '../../../api/season';
import { useGarden } from '../../../model/garden/useGarden';
import { cropIdOfType } from '../../../model/plants/types';
import type { StockedPlant } from '../../../model/season/stockedPlant';
import { useWindows } from '../../../model/season/useWindows';
import { yearOf } from '../../../model/time/dates';
import { coveredBeds } from '../../season/calendar/coveredBeds';

export interface Crop {
  plant: StockedPlant;
  grows: 'outdoors' | 'underCover' | 'nowhere';
  /** Why it doesn't grow outdoors. */
  whyNot: string | undefined;
}

/** By plant id, in the order of their names. */
export type Crops = Map<number, Crop>;

export function useCrops() {
  const { plan, savedGarden, today } = useGarden();
  const year = yearOf(today);
  const { rows, error, retry } = useWindows([year]);
  // Beds with the same covers have the same windows, so one of each is asked about.
  const bedByCovers = new Map(coveredBeds(plan).map(({ id, covers }) => [covers, id]));
  const covered = useQueries({
    queries: [...bedByCovers.values()].map((id) => windowsQuery(savedGarden, year, id)),
  });
  if (!rows) return { crops: undefined, error, retry };

  const unsuitedByCover = covered.flatMap(({ data }) =>
    data ? [new Set(data.unsuited.map(({ plantId }) => plantId))] : [],
  );
  const outdoors = new Set<number | null>();
  const underCover = new Set<number | null>();
  for (const { plant, whyUnsuited } of rows) {
    // The planner picks the type, so a crop grows wherever one of its types does.
    if (!whyUnsuited) outdoors.add(plant.id).add(cropIdOfType(plant));
    if (unsuitedByCover.some((unsuited) => !unsuited.has(plant.id))) {
      underCover.add(plant.id).add(cropIdOfType(plant));
    }
  }

  const crops: Crops = new Map();
  for (const { plant, whyUnsuited } of rows) {
    let grows: Crop['grows'] = 'nowhere';
    if (outdoors.has(plant.id)) grows = 'outdoors';
    else if (underCover.has(plant.id)) grows = 'underCover';
    crops.set(plant.id, { plant, grows, whyNot: whyUnsuited });
  }
  return { crops, areCoversPending: covered.some(({ isLoading }) => isLoading), error, retry };
}
