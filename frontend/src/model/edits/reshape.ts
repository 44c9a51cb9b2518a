// Builds the edits that resize an object or move its corners, and checks that corners make a
// polygon.

import { MIN_SIDE_CM } from '../../api/limits';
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
import type { Line } from '../plan/snapping';
import type { Edit } from './edit';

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

/** Plantings are placed from their bed's centre. When that moves, they shift back to stay put. */
export function reshape(changes: Reshaping[], plantings: Planting[], summary: string): Edit {
  const objectUpdates: Operation[] = [];
  const plantingUpdates: Operation[] = [];
  for (const { object, centre, outline } of changes) {
    const body = { ...outline, ...toAnchor(outOfFrame(object, centre)) };
    objectUpdates.push({ op: 'updateObject', id: object.id, body });
    const centreHasMoved = tidyCm(centre.x) !== 0 || tidyCm(centre.y) !== 0;
    if (centreHasMoved) {
      plantingUpdates.push(...shiftPlantings(plantings, object.id, times(centre, -1)));
    }
  }
  return { summary, operations: [...objectUpdates, ...plantingUpdates] };
}

/** 1 or -1 for the two sides of a line, and 0 for a point on it. */
const sideOfLine = ({ from, to }: Line, point: Point) =>
  Math.sign(tidyCm((to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x)));

/** Whether the ends of `edge` lie on both sides of `line`, or on it. */
const straddles = (edge: Line, line: Line) =>
  sideOfLine(line, edge.from) * sideOfLine(line, edge.to) <= 0;

function edgesMeet(a: Line, b: Line): boolean {
  const boxA = boxAround([a.from, a.to]);
  const boxB = boxAround([b.from, b.to]);
  const isPast = (box: Box, other: Box) =>
    box.x > other.x + other.width || box.y > other.y + other.height;
  if (isPast(boxA, boxB) || isPast(boxB, boxA)) return false;
  return straddles(a, b) && straddles(b, a);
}

function crossesItself(edges: Line[]): boolean {
  for (const [index, edge] of edges.entries()) {
    // Neighbours always meet at their corner, and the first edge is a neighbour of the last.
    const others = index === 0 ? edges.slice(2, -1) : edges.slice(index + 2);
    if (others.some((other) => edgesMeet(edge, other))) return true;
  }
  return false;
}

/** Why these corners make no polygon, if they don't. */
export function polygonFault(points: Point[]): string | undefined {
  if (points.length < 3) return 'A shape needs at least three corners.';
  const edges = points.map((from, i) => ({ from, to: points[(i + 1) % points.length] ?? from }));
  if (crossesItself(edges)) return 'The edge can’t cross itself.';

  let area = 0;
  for (const { from, to } of edges) area += (from.x * to.y - to.x * from.y) / 2;
  const { width, height } = boxAround(points);
  if (Math.min(Math.abs(area), width, height) < MIN_SIDE_CM) {
    return 'The corners must enclose some ground.';
  }
  return undefined;
}
