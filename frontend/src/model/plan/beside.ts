// Finds free ground beside some objects, for their copies.
import type { GardenObject } from '../../api/types';
import {
  type Box,
  bounds,
  boxContains,
  farCorner,
  overlaps,
  type Point,
  plus,
  type Size,
  union,
} from './geometry';

const DIRECTIONS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];
const MOST_STEPS = 12;

const within = (inner: Box, outer: Box) =>
  boxContains(outer, inner) && boxContains(outer, farCorner(inner));

/**
 * How far to move copies of `objects` so that they stand in line with them, `gap` away, within the
 * plot and on nothing else. Undefined if there is no such place.
 */
export function offsetBeside(
  objects: GardenObject[],
  all: GardenObject[],
  plot: Size,
  gap: number,
): Point | undefined {
  const box = union(objects.map(bounds));
  const taken = all.map(bounds);
  const isFree = (by: Point) => {
    const moved = { ...box, ...plus(box, by) };
    // They may stay wholly on what they stand on already, such as a patio or a greenhouse's floor.
    const allows = (other: Box) =>
      !overlaps(other, moved) || (within(box, other) && within(moved, other));
    return within(moved, { ...plot, x: 0, y: 0 }) && taken.every(allows);
  };
  for (let steps = 1; steps <= MOST_STEPS; steps++) {
    for (const { x, y } of DIRECTIONS) {
      const by = { x: x * steps * (box.width + gap), y: y * steps * (box.height + gap) };
      if (isFree(by)) return by;
    }
  }
  return undefined;
}
