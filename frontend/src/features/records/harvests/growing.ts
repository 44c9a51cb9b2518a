import type { Harvest } from '../../../api/harvests';
import type { FullGarden } from '../../../api/types';
import { sceneOn } from '../../../model/plan/scene';
import { type Day, daysBetween } from '../../../model/time/dates';

const LATELY_DAYS = 21;

/**
 * Each crop in each bed on a day, the likeliest to be picked first: what was picked lately, what
 * should be ready, then whatever is nearest to it.
 */
export function growingOn(
  plan: FullGarden,
  day: Day,
  harvests: Pick<Harvest, 'plantId' | 'harvestedOn'>[] = [],
) {
  // Not the day's own, or the crops would change places while they are being logged.
  const lately = harvests.filter(
    ({ harvestedOn }) => harvestedOn < day && daysBetween(harvestedOn, day) <= LATELY_DAYS,
  );
  const crops = sceneOn(plan, day)
    .flatMap(({ object, patches }) =>
      patches.map(({ plant, planting }) => ({
        key: `${plant.id} in ${object.id}`,
        plant,
        object,
        wait: Math.max(0, (plant.daysToMaturity ?? 0) - daysBetween(planting.plantedOn, day)),
        picked: lately.some(({ plantId }) => plantId === plant.id),
        // It stands all year, in season or not.
        stays: !planting.removedOn && !planting.expectedEndOn,
        ornamental: plant.category === 'flower',
      })),
    )
    .sort(
      (a, b) =>
        Number(b.picked) - Number(a.picked) ||
        Number(a.ornamental) - Number(b.ornamental) ||
        a.wait - b.wait ||
        Number(a.stays) - Number(b.stays) ||
        a.plant.name.localeCompare(b.plant.name),
    );
  const seen = new Set<string>();
  return crops.filter(({ key }) => !seen.has(key) && seen.add(key));
}

export type Growing = ReturnType<typeof growingOn>[number];
