// The sowing windows of every plant in the open garden. A window is the days in which to sow it or
// plant it out.
import { useQueries } from '@tanstack/react-query';
import { outOfReachError } from '../../api/reach';
import { type PerennialYear, type SowingWindow, windowsQuery } from '../../api/season';
import { useGarden } from '../garden/useGarden';
import { useIsOutOfReach } from '../sync/useContact';
import type { StockedPlant } from './stockedPlant';
import { useStock } from './useStock';

export interface PlantWindows {
  plant: StockedPlant;
  windows: SowingWindow[];
  /** Why it has no window in this climate, if that is so. */
  whyUnsuited?: string;
  /** When it is picked and pruned every year, if it is a perennial. */
  perennial?: PerennialYear;
}

/** Every plant, with its windows that open in these years: outdoors, or in one bed under its covers. */
export function useWindows(years: number[], objectId?: number) {
  const { savedGarden } = useGarden();
  const isOutOfReach = useIsOutOfReach();
  const stock = useStock();
  const answers = useQueries({
    queries: years.map((year) => windowsQuery(savedGarden, year, objectId)),
  });

  const byPlant = new Map<number, SowingWindow[]>();
  for (const window of answers.flatMap(({ data }) => data?.items ?? [])) {
    byPlant.set(window.plantId, [...(byPlant.get(window.plantId) ?? []), window]);
  }
  let rows: PlantWindows[] | undefined;
  if (stock.plants && answers.every(({ data }) => data)) {
    const reasons = new Map(answers[0]?.data?.unsuited.map((each) => [each.plantId, each.reason]));
    // An answer that an older version kept on this device has no perennials.
    const perennials = new Map(answers[0]?.data?.perennials?.map((each) => [each.plantId, each]));
    rows = stock.plants.map((plant) => ({
      plant,
      windows: byPlant.get(plant.id) ?? [],
      whyUnsuited: reasons.get(plant.id)?.message,
      perennial: perennials.get(plant.id),
    }));
  }

  let error = stock.error ?? answers.find((answer) => answer.error)?.error;
  // Nothing has been asked if the garden's first place is still waiting to be sent.
  if (!rows && isOutOfReach) error ??= outOfReachError();

  return {
    rows,
    error,
    retry: () => Promise.all([stock.retry(), ...answers.map(({ refetch }) => refetch())]),
  };
}
