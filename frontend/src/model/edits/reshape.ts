import type { GardenObject, ObjectUpdate, Operation, Planting } from '../../api/types';
import {
  anchorOf,
  type Box,
  boxAround,
  centreOf,
  corners,
  minus,
  outOfFrame,
  ownBox,
  type Point,
  plus,
  tidyCm,
  times,
  toAnchor,
  toPair,
} from '../plan/geometry';
import type { Edit } from './edit';

export const SHORTEST_SIDE_CM = 1;
export const LONGEST_SIDE_CM = 200_000;

/** An object's new outline, and its new centre in the frame that it had. */
interface Reshaping {
  object: GardenObject;
  centre: Point;
  outline: ObjectUpdate;
}

export const boxSizeCm = (box: Box) => ({
  widthCm: tidyCm(box.width),
  heightCm: tidyCm(box.height),
});

/** The polygon with these corners, centred on its box. */
export function polygonFromCorners(points: Point[]) {
  const box = boxAround(points);
  const centre = centreOf(box);
  const pairs = points.map((point) => toPair(minus(point, centre)));
  return { centre, outline: { shape: 'polygon' as const, points: pairs, ...boxSizeCm(box) } };
}

export function stretchToBox(object: GardenObject, to: Box): Reshaping {
  if (object.shape !== 'polygon') return { object, centre: centreOf(to), outline: boxSizeCm(to) };
  const from = ownBox(object);
  const points = corners(object).map(({ x, y }) => ({
    x: to.x + ((x - from.x) * to.width) / from.width,
    y: to.y + ((y - from.y) * to.height) / from.height,
  }));
  return { object, ...polygonFromCorners(points) };
}

function shiftPlantings(plantings: Planting[], objectId: number, by: Point): Operation[] {
  const inBed = plantings.filter((planting) => planting.objectId === objectId);
  return inBed.map((planting) => ({
    op: 'updatePlanting',
    id: planting.id,
    body: toAnchor(plus(anchorOf(planting), by)),
  }));
}

/** Plantings are placed from their bed's centre, so they shift against it to stay on the ground. */
export function reshape(changes: Reshaping[], plantings: Planting[], summary: string): Edit {
  const shifts = changes
    .filter(({ centre }) => tidyCm(centre.x) !== 0 || tidyCm(centre.y) !== 0)
    .map(({ object, centre }) => ({ objectId: object.id, by: times(centre, -1) }));
  const outlines = changes.map(
    ({ object, centre, outline }): Operation => ({
      op: 'updateObject',
      id: object.id,
      body: { ...outline, ...toAnchor(outOfFrame(object, centre)) },
    }),
  );
  const plants = shifts.flatMap(({ objectId, by }) => shiftPlantings(plantings, objectId, by));
  return { summary, operations: [...outlines, ...plants] };
}

const side = (a: Point, b: Point, c: Point) =>
  Math.sign(tidyCm((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)));

function meet(a: Point, b: Point, c: Point, d: Point): boolean {
  const [ab, cd] = [boxAround([a, b]), boxAround([c, d])];
  const apart = (p: Box, q: Box) => p.x > q.x + q.width || p.y > q.y + q.height;
  if (apart(ab, cd) || apart(cd, ab)) return false;
  return side(a, b, c) * side(a, b, d) <= 0 && side(c, d, a) * side(c, d, b) <= 0;
}

/** Why these corners make no polygon, if they don't. */
export function polygonFault(points: Point[]): string | undefined {
  if (points.length < 3) return 'A shape needs at least three corners.';
  const edges = points.map((from, i) => [from, points[(i + 1) % points.length] ?? from] as const);
  const crosses = edges.some(([a, b], i) =>
    edges.slice(i + 2, i === 0 ? -1 : undefined).some(([c, d]) => meet(a, b, c, d)),
  );
  if (crosses) return 'The edge can’t cross itself.';
  const area = edges.reduce((sum, [a, b]) => sum + (a.x * b.y - b.x * a.y) / 2, 0);
  const { width, height } = boxAround(points);
  return Math.min(Math.abs(area), width, height) < SHORTEST_SIDE_CM
    ? 'The corners must enclose some ground.'
    : undefined;
}
