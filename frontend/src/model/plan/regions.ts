import type { Region } from './fillOptions';
import { normaliseDegrees } from './geometry';

const CLOCKWISE: Region[] = ['north', 'ne', 'east', 'se', 'south', 'sw', 'west', 'nw'];

/** To the nearest. Halfway between two, it is the one nearer to no turn, as on the server. */
function quarterTurns(rotationDeg: number): number {
  const degrees = normaliseDegrees(rotationDeg);
  if (degrees <= 45 || degrees >= 315) return 0;
  if (degrees <= 135) return 1;
  return degrees <= 225 ? 2 : 3;
}

/**
 * The gardener names a half or a quarter by the plan's compass, and the API by the bed's own frame.
 * In a bed turned a quarter clockwise, the plan's north half is the bed's own west half.
 */
export function regionInBed(onPlan: Region, rotationDeg: number): Region {
  if (onPlan === 'all') return onPlan;
  return CLOCKWISE.at(CLOCKWISE.indexOf(onPlan) - 2 * quarterTurns(rotationDeg)) ?? onPlan;
}
