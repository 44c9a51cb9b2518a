import type { FullGarden } from '../../api/types';
import { type Day, daysBetween } from '../calendar/dates';
import { sceneOn } from '../planner/scene';

/** Each crop in each bed on a day: what should be ready first, then whatever is nearest to it. */
export function growingOn(plan: FullGarden, day: Day) {
  const crops = sceneOn(plan, day)
    .flatMap(({ object, patches }) =>
      patches.map(({ plant, planting }) => ({
        key: `${plant.id} in ${object.id}`,
        plant,
        object,
        wait: Math.max(0, (plant.daysToMaturity ?? 0) - daysBetween(planting.plantedOn, day)),
        ornamental: plant.category === 'flower',
      })),
    )
    .sort(
      (a, b) =>
        Number(a.ornamental) - Number(b.ornamental) ||
        a.wait - b.wait ||
        a.plant.name.localeCompare(b.plant.name),
    );
  const seen = new Set<string>();
  return crops.filter(({ key }) => !seen.has(key) && seen.add(key));
}

export type Growing = ReturnType<typeof growingOn>[number];
