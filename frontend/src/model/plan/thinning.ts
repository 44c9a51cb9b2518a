// Thins a patch whose plants are too close for their spacing, as when radishes have been changed to
// cabbages. The plants that stay keep their places.
import type { Planting } from '../../api/types';
import { boxAround, boxContains, distance, fromPair, type Point } from './geometry';
import { CROWDED_BELOW } from './rows';

/** Positions are rounded when they are stored. */
const SLACK_CM = 0.01;

/** The points that are far enough inside the patch for leaves to stay on its ground, or else all. */
function awayFromTheEdge(points: number[][], spacingCm: number): number[][] {
  const box = boxAround(points.map(fromPair));
  const marginX = Math.min(spacingCm / 2, box.width / 4) - SLACK_CM;
  const marginY = Math.min(spacingCm / 2, box.height / 4) - SLACK_CM;
  const inner = {
    x: box.x + marginX,
    y: box.y + marginY,
    width: box.width - 2 * marginX,
    height: box.height - 2 * marginY,
  };
  const inside = points.filter((point) => boxContains(inner, fromPair(point)));
  return inside.length > 0 ? inside : points;
}

/** Goes through the points in order, and keeps each that is `apartCm` from all those kept so far. */
function keptApart(points: number[][], apartCm: number): number[][] {
  const kept: number[][] = [];
  // The kept points are filed in a grid, so that each point is compared only with those around it.
  const cells = new Map<string, Point[]>();
  const cellKey = (at: Point, east = 0, south = 0) =>
    `${Math.floor(at.x / apartCm) + east} ${Math.floor(at.y / apartCm) + south}`;

  function hasCloseNeighbour(at: Point): boolean {
    for (const east of [-1, 0, 1]) {
      for (const south of [-1, 0, 1]) {
        const others = cells.get(cellKey(at, east, south)) ?? [];
        if (others.some((other) => distance(other, at) < apartCm - SLACK_CM)) return true;
      }
    }
    return false;
  }

  for (const point of points) {
    const at = fromPair(point);
    if (hasCloseNeighbour(at)) continue;
    kept.push(point);
    cells.set(cellKey(at), [...(cells.get(cellKey(at)) ?? []), at]);
  }
  return kept;
}

/** The points that stay once the patch is thinned to its spacing. Null if it isn't crowded. */
export function thinned({
  points,
  spacingCm,
}: Pick<Planting, 'points' | 'spacingCm'>): number[][] | null {
  const isCrowded = keptApart(points, spacingCm * CROWDED_BELOW).length < points.length;
  if (!isCrowded) return null;
  return keptApart(awayFromTheEdge(points, spacingCm), spacingCm);
}
