import type { GardenObject } from '../../api/types';
import {
  anchorOf,
  bearing,
  distance,
  EXTENT,
  fromPair,
  objectContains,
  outOfFrame,
  ownBox,
  type Point,
  plus,
  rotate,
} from './geometry';
import type { PlacedObject } from './scene';
import { AXES, roundToStep } from './snapping';

const LONGEST_ROW = 2000;
/** The share of their spacing at which the plan's checks call plants crowded. */
export const CROWDED_BELOW = 0.9;

/** The nearest spot that is half a spacing inside the bed's box, or its middle if it is narrower. */
export function singleSpot(bed: GardenObject, wanted: Point, spacingCm: number): Point {
  const box = ownBox(bed);
  const spot = { ...wanted };
  for (const axis of AXES) {
    const margin = Math.min(spacingCm, box[EXTENT[axis]]) / 2;
    const [least, most] = [box[axis] + margin, box[axis] + box[EXTENT[axis]] - margin];
    spot[axis] = Math.min(most, Math.max(least, wanted[axis]));
  }
  return spot;
}

/** Spots a spacing apart along `span`, in the bed's frame, but for those outside it or taken. */
export function rowBetween(
  { object, patches }: PlacedObject,
  from: Point,
  span: Point,
  spacingCm: number,
  straighten: boolean,
): Point[] {
  const free = bearing(from, plus(from, span));
  const angle =
    straighten && Math.abs(free - roundToStep(free, 45)) < 7 ? roundToStep(free, 45) : free;
  const count = Math.min(
    LONGEST_ROW,
    Math.floor(Math.hypot(span.x, span.y) / spacingCm + 0.25) + 1,
  );
  // Only plants beside the line can be in the way, and a bed may hold thousands.
  const inTheWay = patches
    .filter(({ spent }) => !spent)
    .flatMap(({ planting }) => {
      const room = ((planting.spacingCm + spacingCm) / 2) * CROWDED_BELOW;
      return planting.points
        .map((point) => ({ at: plus(anchorOf(planting), fromPair(point)), room }))
        .filter(
          ({ at }) => Math.abs(rotate({ x: at.x - from.x, y: at.y - from.y }, -angle).y) < room,
        );
    });

  return Array.from({ length: count }, (_, i) =>
    plus(from, rotate({ x: i * spacingCm, y: 0 }, angle)),
  )
    .filter((spot) => objectContains(object, outOfFrame(object, spot)))
    .filter((spot) => inTheWay.every(({ at, room }) => distance(at, spot) >= room));
}
