import type { Planting } from '../../api/types';
import { boxAround, boxContains, distance, fromPair, type Point } from './geometry';
import { CROWDED_BELOW } from './rows';

/** Positions are rounded when they are stored. */
const SLACK_CM = 0.01;

/** Those far enough inside the patch for their leaves to stay on its ground, if there are any. */
function awayFromTheEdge(points: number[][], spacingCm: number): number[][] {
  const box = boxAround(points.map(fromPair));
  const across = Math.min(spacingCm / 2, box.width / 4) - SLACK_CM;
  const down = Math.min(spacingCm / 2, box.height / 4) - SLACK_CM;
  const inner = {
    x: box.x + across,
    y: box.y + down,
    width: box.width - 2 * across,
    height: box.height - 2 * down,
  };
  const inside = points.filter((point) => boxContains(inner, fromPair(point)));
  return inside.length > 0 ? inside : points;
}

/** Of the points, in order, each that is `apartCm` from all those kept before it. */
function keptApart(points: number[][], apartCm: number): number[][] {
  const kept: number[][] = [];
  // By squares of that size, so that a plant is compared only with those around it.
  const squares = new Map<string, Point[]>();
  for (const point of points) {
    const at = fromPair(point);
    const square = (east: number, south: number) =>
      `${Math.floor(at.x / apartCm) + east} ${Math.floor(at.y / apartCm) + south}`;
    const around = [-1, 0, 1].flatMap((east) =>
      [-1, 0, 1].flatMap((south) => squares.get(square(east, south)) ?? []),
    );
    if (around.some((other) => distance(other, at) < apartCm - SLACK_CM)) continue;
    kept.push(point);
    squares.set(square(0, 0), [...(squares.get(square(0, 0)) ?? []), at]);
  }
  return kept;
}

/**
 * As many of a patch's spots as its spacing has room for, on the ground that it has now. Null if its
 * plants don't crowd each other.
 */
export function thinned({
  points,
  spacingCm,
}: Pick<Planting, 'points' | 'spacingCm'>): number[][] | null {
  if (keptApart(points, spacingCm * CROWDED_BELOW).length === points.length) return null;
  return keptApart(awayFromTheEdge(points, spacingCm), spacingCm);
}
