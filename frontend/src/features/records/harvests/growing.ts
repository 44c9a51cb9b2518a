// Lists what is growing on a day, with what is likeliest to be picked first, for the harvest form.
import type { Harvest } from '../../../api/harvests';
import type { FullGarden, GardenObject, Plant } from '../../../api/types';
import { isOverOn, sceneOn } from '../../../model/plan/scene';
import { addDays, type Day, daysBetween } from '../../../model/time/dates';

const LATELY_DAYS = 21;
/** A crop may well outlast its expected end, but not by this much. Then nobody has ticked off its clearing. */
const LONG_OVER_DAYS = 42;

/** One plant in one bed. */
export interface GrowingCrop {
  key: string;
  plant: Plant;
  object: GardenObject;
}

interface Candidate extends GrowingCrop {
  wasPickedLately: boolean;
  isLongOver: boolean;
  isFlower: boolean;
  daysUntilRipe: number;
  /** A perennial is there in season or not, so being there says less about it. */
  standsAllYear: boolean;
}

function likeliestFirst(a: Candidate, b: Candidate): number {
  if (a.wasPickedLately !== b.wasPickedLately) return a.wasPickedLately ? -1 : 1;
  if (a.isLongOver !== b.isLongOver) return a.isLongOver ? 1 : -1;
  if (a.isFlower !== b.isFlower) return a.isFlower ? 1 : -1;
  if (a.daysUntilRipe !== b.daysUntilRipe) return a.daysUntilRipe - b.daysUntilRipe;
  if (a.standsAllYear !== b.standsAllYear) return a.standsAllYear ? 1 : -1;
  return a.plant.name.localeCompare(b.plant.name);
}

/**
 * Each crop in each bed: what was picked lately, what should be ready, then what is nearest to it.
 */
export function growingOn(
  plan: FullGarden,
  day: Day,
  harvests: Pick<Harvest, 'plantId' | 'harvestedOn'>[] = [],
): GrowingCrop[] {
  // The day's own harvests don't count, or the crops would change places while they are logged.
  const recentHarvests = harvests.filter(
    ({ harvestedOn }) => harvestedOn < day && daysBetween(harvestedOn, day) <= LATELY_DAYS,
  );
  const candidates: Candidate[] = [];
  for (const { object, patches } of sceneOn(plan, day)) {
    for (const { plant, planting } of patches) {
      const daysInGround = daysBetween(planting.plantedOn, day);
      candidates.push({
        key: `${plant.id} in ${object.id}`,
        plant,
        object,
        wasPickedLately: recentHarvests.some(({ plantId }) => plantId === plant.id),
        isLongOver: isOverOn(planting, addDays(day, -LONG_OVER_DAYS)),
        isFlower: plant.category === 'flower',
        daysUntilRipe: Math.max(0, (plant.daysToMaturity ?? 0) - daysInGround),
        standsAllYear: !planting.removedOn && !planting.expectedEndOn,
      });
    }
  }

  // A bed may have several sowings of one plant. It is listed once, in the place of the likeliest.
  const crops = new Map<string, GrowingCrop>();
  for (const candidate of candidates.sort(likeliestFirst)) {
    if (!crops.has(candidate.key)) crops.set(candidate.key, candidate);
  }
  return [...crops.values()];
}
