// Finds where and when on the plan the changes of a change set can be seen.
import type { Change, FullGarden, Planting } from '../../api/types';
import { growsOn, isOverOn } from '../plan/scene';
import { fullestDay } from '../plan/seasons';
import type { Day } from '../time/dates';

export function changedObjectIds(changes: Change[]): number[] {
  const ids = new Set<number>();
  for (const { objectId } of changes) {
    if (objectId !== null) ids.add(objectId);
  }
  return [...ids];
}

/** A change shows on `day` when its bed holds the same then as on the change's own date. */
function showsOn(day: Day, { objectId, date }: Change, plan: FullGarden): boolean {
  if (date === null || date === day) return true;
  if (day < date) return false;
  const inBed = plan.plantings.filter((planting) => planting.objectId === objectId);
  const grewThen = inBed.filter((planting) => growsOn(planting, date));
  return (
    grewThen.length > 0 &&
    inBed.every((planting) => growsOn(planting, day) === grewThen.includes(planting))
  );
}

/** The plantings that the changes put in, and that are still on the plan. */
function newPlantings(changes: Change[], plan: FullGarden): Planting[] {
  const bedsAndDays = new Set<string>();
  for (const { details, reversals, objectId, date } of changes) {
    if (details.kind === 'planted' && reversals.length === 0)
      bedsAndDays.add(`${objectId} ${date}`);
  }
  return plan.plantings.filter(({ objectId, plantedOn }) =>
    bedsAndDays.has(`${objectId} ${plantedOn}`),
  );
}

/** The first day on which most of them are in the ground, unless `day` shows as many. */
function dayToShowPlantings(plantings: Planting[], day: Day, today: Day): Day | null {
  function countShownOn(candidate: Day) {
    const growing = plantings.filter((planting) => growsOn(planting, candidate));
    // On a day that is still to come, the ground of a crop that should be over counts as free.
    if (candidate > today) return growing.filter((each) => !isOverOn(each, candidate)).length;
    return growing.length;
  }
  const fullest = fullestDay(plantings);
  return countShownOn(fullest) > countShownOn(day) ? fullest : null;
}

/** The day to move the slider to, or null when the changes can be seen on `day`. */
export function dayToShow(changes: Change[], day: Day, plan: FullGarden): Day | null {
  // What was planted matters more than what was cleared for it, however many crops that was.
  const planted = newPlantings(changes, plan);
  if (planted.length > 0) return dayToShowPlantings(planted, day, plan.today);

  const dated = changes.filter(({ date }) => date !== null);
  const hidden = dated.filter((change) => !showsOn(day, change, plan));
  const countShownOn = (candidate: Day) =>
    dated.filter((change) => showsOn(candidate, change, plan)).length;
  const hiddenDays = new Set(hidden.map(({ date }) => date).filter((date) => date !== null));
  // Where several days show as much, the latest wins, since it shows the outcome.
  const latestFirst = [...hiddenDays].sort().reverse();
  const [best] = latestFirst.sort((a, b) => countShownOn(b) - countShownOn(a));
  return best && countShownOn(best) >= countShownOn(day) ? best : null;
}
