// The gardener names a half or a quarter of a bed by the plan's compass, and the API names it in the
// bed's own frame, which turns with the bed. This converts the one to the other.
import type { Region } from './fillOptions';
import { normaliseDegrees } from './geometry';

const CLOCKWISE: Region[] = ['north', 'ne', 'east', 'se', 'south', 'sw', 'west', 'nw'];

/** A turn in whole quarters clockwise, from 0 to 3. At 45° either way a bed counts as unturned. */
function quarterTurns(rotationDeg: number): number {
  const degrees = normaliseDegrees(rotationDeg);
  if (degrees <= 45 || degrees >= 315) return 0;
  if (degrees <= 135) return 1;
  return degrees <= 225 ? 2 : 3;
}

/** In a bed that is turned a quarter clockwise, the plan's north half is the bed's own west half. */
export function regionInBed(onPlan: Region, rotationDeg: number): Region {
  if (onPlan === 'all') return onPlan;
  // A quarter turn is two steps round the compass. A negative index counts from the end.
  const index = CLOCKWISE.indexOf(onPlan) - 2 * quarterTurns(rotationDeg);
  return CLOCKWISE.at(index) ?? onPlan;
}
