import type { Plan } from '../../api/types';
import { type Day, formatDay } from '../time/dates';
import { findPatches } from './scene';

const TRY_REPLACING = 'Tick “Replace what grows there”, or choose a later day.';
const TRY_ELSEWHERE = 'Try another part of the bed, a closer spacing or another day.';

interface Fill {
  objectId: number;
  date: Day;
  until?: Day;
  /** Whether something grows there that the fill would leave standing. */
  occupied: boolean;
}

/** What to try when a fill finds no room. */
export function noRoomAdvice(plan: Plan, { objectId, date, until, occupied }: Fill): string {
  const [next] = findPatches(
    plan,
    (p) => p.objectId === objectId && p.plantedOn > date && (!until || p.plantedOn < until),
  ).sort((a, b) => a.planting.plantedOn.localeCompare(b.planting.plantedOn));
  const advice = occupied ? TRY_REPLACING : TRY_ELSEWHERE;
  if (!next) return advice;
  const day = formatDay(next.planting.plantedOn);
  const ending = `To end it before the ${next.plant.name}, set “Until” under “More options” to ${day}.`;
  return occupied
    ? `${advice} ${ending}`
    : `${ending} Or try another part of the bed, or another day.`;
}
