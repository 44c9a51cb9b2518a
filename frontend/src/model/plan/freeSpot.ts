// Finds a place for an object that is added from a list. Objects are packed like words on a page:
// from the north-west corner, eastwards and then southwards.
import type { GardenObject, ObjectKind, Plan } from '../../api/types';
import { INCH } from '../../api/units';
import {
  type Box,
  cachedBounds,
  centreOf,
  growBox,
  overlaps,
  type Point,
  type Size,
} from './geometry';

/** The gaps to try round it, best first: a path, just enough to tell two objects apart, and none. */
const GAPS_CM = { metric: [45, 10, 0], imperial: [18 * INCH, 4 * INCH, 0] };
/** A neighbour that is exactly the gap away is not in the way. */
const SLACK_CM = 0.01;

/** Places for the north-west corner of the new object's box, the most northerly first. */
function cornersToTry(taken: Box[], gap: number): Point[] {
  const corners = [{ x: gap, y: gap }];
  for (const { x, y, width, height } of taken) {
    const east = x + width + gap;
    const south = y + height + gap;
    corners.push({ x: east, y }, { x, y: south }, { x: gap, y: south }, { x: east, y: gap });
  }
  return corners.sort((a, b) => a.y - b.y || a.x - b.x);
}

/** The centre for it. In a full garden that is the middle, from where it can be resized and dragged. */
export function freeSpot({ garden, objects, today }: Plan, kind: ObjectKind, size: Size): Point {
  const stands = ({ removedOn }: GardenObject) => removedOn === null || today < removedOn;
  // Anything may be put on open ground, except more open ground.
  const isInTheWay = (other: GardenObject) => other.kind !== 'ground' || kind === 'ground';
  const taken = objects.filter(stands).filter(isInTheWay).map(cachedBounds);

  for (const gap of GAPS_CM[garden.units]) {
    for (const corner of cornersToTry(taken, gap)) {
      const box = { ...corner, ...size };
      const fitsAcross = box.x >= 0 && box.x + box.width <= garden.widthCm + SLACK_CM;
      const fitsDown = box.y >= 0 && box.y + box.height <= garden.heightCm + SLACK_CM;
      const withGap = growBox(box, gap - SLACK_CM);
      if (fitsAcross && fitsDown && !taken.some((other) => overlaps(withGap, other))) {
        return centreOf(box);
      }
    }
  }
  return { x: garden.widthCm / 2, y: garden.heightCm / 2 };
}
