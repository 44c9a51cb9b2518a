// The line round a patch, which shows in black and white where one crop ends and the next begins.
import { fromPair, type Point, plus, rotate } from '../../../model/plan/geometry';

/** Above zero if the way from `a` through `b` to `c` bends clockwise on the page. */
const bend = (a: Point, b: Point, c: Point) =>
  (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

function halfHull(sorted: Point[]): Point[] {
  const chain: Point[] = [];
  for (const point of sorted) {
    for (;;) {
      const [a, b] = chain.slice(-2);
      if (!a || !b || bend(a, b, point) > 0) break;
      chain.pop();
    }
    chain.push(point);
  }
  return chain;
}

/** By Andrew's monotone chain. */
function convexHull(points: Point[]): Point[] {
  if (points.length < 3) return points;
  const sorted = points.toSorted((a, b) => a.x - b.x || a.y - b.y);
  return [...halfHull(sorted).slice(0, -1), ...halfHull(sorted.toReversed()).slice(0, -1)];
}

const ROUND_STEPS = 16;

/** The corners of the tightest convex outline round plants of this radius. */
export function patchOutline(points: number[][], radius: number): Point[] {
  const rims: Point[] = [];
  for (const centre of convexHull(points.map(fromPair))) {
    for (let step = 0; step < ROUND_STEPS; step++) {
      rims.push(plus(centre, rotate({ x: radius, y: 0 }, (360 * step) / ROUND_STEPS)));
    }
  }
  return convexHull(rims);
}
