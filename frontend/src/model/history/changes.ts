// Finds where and when on the plan the changes of a change set can be seen.
import type { Change, FullGarden } from '../../api/types';
import { growsOn } from '../plan/scene';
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

/** The day to move the slider to, or null when the changes can be seen on `day`. */
export function dayToShow(changes: Change[], day: Day, plan: FullGarden): Day | null {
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
