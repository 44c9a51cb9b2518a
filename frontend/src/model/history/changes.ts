import type { Change, FullGarden } from '../../api/types';
import { growsOn } from '../plan/scene';
import type { Day } from '../time/dates';

export const changedObjectIds = (changes: Change[]) => [
  ...new Set(changes.flatMap(({ objectId }) => (objectId === null ? [] : [objectId]))),
];

/** A change shows on `day` when its bed holds the same then as on the change's own date. */
function showsOn(day: Day, { objectId, date }: Change, plan: FullGarden): boolean {
  if (date === null || date === day) return true;
  if (day < date) return false;
  const inBed = plan.plantings.filter((planting) => planting.objectId === objectId);
  const then = inBed.filter((planting) => growsOn(planting, date));
  return (
    then.length > 0 && inBed.every((planting) => growsOn(planting, day) === then.includes(planting))
  );
}

/** The day to move the slider to, or null when the changes can be seen on `day`. */
export function dayToShow(changes: Change[], day: Day, plan: FullGarden): Day | null {
  const dated = changes.filter(({ date }) => date !== null);
  const hidden = dated.filter((change) => !showsOn(day, change, plan));
  const seenOn = (candidate: Day) =>
    dated.filter((change) => showsOn(candidate, change, plan)).length;
  const candidates = [...new Set(hidden.flatMap(({ date }) => date ?? []))].sort().reverse();
  // Where several days show as much, the latest holds the outcome.
  const [best] = candidates.sort((a, b) => seenOn(b) - seenOn(a));
  return best && seenOn(best) >= seenOn(day) ? best : null;
}
