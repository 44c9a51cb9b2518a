// Where the plants go when the gardener clicks for one, or drags out a row. All points here are in
// the bed's own frame. A whole patch is laid out by the server.
import type { GardenObject } from '../../api/types';
import {
  anchorOf,
  bearing,
  distance,
  EXTENT,
  fromPair,
  minus,
  objectContains,
  outOfFrame,
  ownBox,
  type Point,
  plus,
  rotate,
} from './geometry';
import type { Patch, PlacedObject } from './scene';
import { AXES, roundToStep } from './snapping';

const MOST_PLANTS_IN_ROW = 2000;
/** A row is straightened if it runs this close to a multiple of 45°. */
const STRAIGHTEN_WITHIN_DEG = 7;
/** A drag may stop this share of a spacing short of a spot, and still plant it. */
const SHORTFALL = 0.25;
/** Plants that are closer than this share of their spacing are crowded, as the server's checks say. */
export const CROWDED_BELOW = 0.9;

/** The nearest spot that is half a spacing inside the bed's box, or its middle if it is narrower. */
export function singleSpot(bed: GardenObject, wanted: Point, spacingCm: number): Point {
  const box = ownBox(bed);
  const spot = { ...wanted };
  for (const axis of AXES) {
    const length = box[EXTENT[axis]];
    const margin = Math.min(spacingCm, length) / 2;
    const least = box[axis] + margin;
    const most = box[axis] + length - margin;
    spot[axis] = Math.min(most, Math.max(least, wanted[axis]));
  }
  return spot;
}

interface Row {
  from: Point;
  angleDeg: number;
  spacingCm: number;
}

/** A plant that is there already, and how far a new one must stay from it. */
interface Obstacle {
  at: Point;
  clearanceCm: number;
}

/** A bed may hold thousands of plants, and only those beside the row's line can be in its way. */
function plantsBeside(row: Row, patches: Patch[]): Obstacle[] {
  const obstacles: Obstacle[] = [];
  for (const { planting, spent } of patches) {
    if (spent) continue;
    const clearanceCm = ((planting.spacingCm + row.spacingCm) / 2) * CROWDED_BELOW;
    for (const point of planting.points) {
      const at = plus(anchorOf(planting), fromPair(point));
      const fromLineCm = Math.abs(rotate(minus(at, row.from), -row.angleDeg).y);
      if (fromLineCm < clearanceCm) obstacles.push({ at, clearanceCm });
    }
  }
  return obstacles;
}

function straightened(angleDeg: number): number {
  const nearest = roundToStep(angleDeg, 45);
  return Math.abs(angleDeg - nearest) < STRAIGHTEN_WITHIN_DEG ? nearest : angleDeg;
}

/** The free spots of the bed that lie a spacing apart, starting at `from` and going along `span`. */
export function rowBetween(
  { object, patches }: PlacedObject,
  from: Point,
  span: Point,
  spacingCm: number,
  straighten: boolean,
): Point[] {
  const draggedDeg = bearing(from, plus(from, span));
  const angleDeg = straighten ? straightened(draggedDeg) : draggedDeg;
  const spacings = Math.floor(Math.hypot(span.x, span.y) / spacingCm + SHORTFALL);
  const count = Math.min(MOST_PLANTS_IN_ROW, spacings + 1);
  const obstacles = plantsBeside({ from, angleDeg, spacingCm }, patches);

  const spots: Point[] = [];
  for (let index = 0; index < count; index++) {
    const spot = plus(from, rotate({ x: index * spacingCm, y: 0 }, angleDeg));
    if (!objectContains(object, outOfFrame(object, spot))) continue;
    if (obstacles.every(({ at, clearanceCm }) => distance(at, spot) >= clearanceCm))
      spots.push(spot);
  }
  return spots;
}
