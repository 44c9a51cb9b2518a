// Points, boxes and the outlines of objects. Lengths are in centimetres, x runs east and y south.
// An object's own frame has its origin at the object's centre, and turns with it.
import type { GardenObject } from '../../api/types';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Point, Size {}

export type Outline = Pick<GardenObject, 'shape' | 'widthCm' | 'heightCm' | 'points'>;
export type Placement = Pick<GardenObject, 'xCm' | 'yCm' | 'rotationDeg'>;
export type Footprint = Outline & Placement;

export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const times = ({ x, y }: Point, factor: number): Point => ({ x: x * factor, y: y * factor });

export const fromPair = ([x = 0, y = 0]: number[]): Point => ({ x, y });
/** Where something is placed: an object's centre, or the spot that a planting's points count from. */
export const anchorOf = ({ xCm, yCm }: { xCm: number; yCm: number }): Point => ({ x: xCm, y: yCm });

/** Rounds away the noise of floating point, but not a sixteenth of an inch. `+ 0` turns -0 into 0. */
export const tidyCm = (cm: number) => Math.round(cm * 10_000) / 10_000 + 0;
export const toPair = ({ x, y }: Point) => [tidyCm(x), tidyCm(y)];
export const toAnchor = ({ x, y }: Point) => ({ xCm: tidyCm(x), yCm: tidyCm(y) });

/** Degrees clockwise from east. */
export const bearing = (from: Point, to: Point) =>
  (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export const midpoint = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** Clockwise on the plan, where y points south. */
export function rotate({ x, y }: Point, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  const sin = Math.sin(angle);
  const cos = Math.cos(angle);
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** A spot in the garden, as the object's own frame has it. */
export const intoFrame = (frame: Placement, point: Point) =>
  rotate(minus(point, anchorOf(frame)), -frame.rotationDeg);

/** A spot in an object's own frame, as the garden has it. */
export const outOfFrame = (frame: Placement, point: Point) =>
  plus(rotate(point, frame.rotationDeg), anchorOf(frame));

/** An outline's corners in its own frame. An ellipse gives those of the box around it. */
export function corners({ shape, points, widthCm, heightCm }: Outline): Point[] {
  if (shape === 'polygon' && points) return points.map(fromPair);
  const x = widthCm / 2;
  const y = heightCm / 2;
  return [
    { x: -x, y: -y },
    { x, y: -y },
    { x, y },
    { x: -x, y },
  ];
}

/** The outline in the object's own frame, as SVG path data. */
export function outlinePath(outline: Outline): string {
  if (outline.shape !== 'ellipse') {
    return `M${corners(outline)
      .map(({ x, y }) => `${x} ${y}`)
      .join('L')}Z`;
  }
  const rx = outline.widthCm / 2;
  const ry = outline.heightCm / 2;
  return `M${-rx} 0A${rx} ${ry} 0 0 1 ${rx} 0A${rx} ${ry} 0 0 1 ${-rx} 0Z`;
}

export function objectContains(object: Footprint, point: Point): boolean {
  const { x, y } = intoFrame(object, point);
  if (object.shape === 'ellipse') return Math.hypot(x / object.widthCm, y / object.heightCm) <= 0.5;
  // A line running east from a point inside crosses the outline an odd number of times.
  const ring = corners(object);
  let crossings = 0;
  for (const [index, from] of ring.entries()) {
    const to = ring[(index + 1) % ring.length] ?? from;
    const spansY = from.y > y !== to.y > y;
    if (!spansY) continue;
    const edgeX = from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x);
    if (x < edgeX) crossings++;
  }
  return crossings % 2 === 1;
}

/** The upright box around an object, in the garden's frame. */
export function bounds(object: Footprint): Box {
  if (object.shape === 'ellipse') {
    const across = rotate({ x: object.widthCm, y: 0 }, object.rotationDeg);
    const down = rotate({ x: 0, y: object.heightCm }, object.rotationDeg);
    const width = Math.hypot(across.x, down.x);
    const height = Math.hypot(across.y, down.y);
    return { x: object.xCm - width / 2, y: object.yCm - height / 2, width, height };
  }
  return boxAround(corners(object).map((corner) => outOfFrame(object, corner)));
}

const boundsByObject = new WeakMap<GardenObject, Box>();

/** `bounds`, for code that runs on every frame. An edit makes a new object, so none goes stale. */
export function cachedBounds(object: GardenObject): Box {
  const box = boundsByObject.get(object) ?? bounds(object);
  boundsByObject.set(object, box);
  return box;
}

/** The upright box, in the garden's frame, around a box in an object's own. */
export function placedBox(frame: Placement, { x, y, width, height }: Box): Box {
  const points = [
    { x, y },
    { x: x + width, y },
    { x, y: y + height },
    { x: x + width, y: y + height },
  ];
  return boxAround(points.map((point) => outOfFrame(frame, point)));
}

export function boxAround(points: Point[]): Box {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export const farCorner = (box: Box): Point => ({ x: box.x + box.width, y: box.y + box.height });
export const centreOf = (box: Box) => midpoint(box, farCorner(box));
export const union = (boxes: Box[]) => boxAround(boxes.flatMap((box) => [box, farCorner(box)]));

export const boxContains = (box: Box, { x, y }: Point) =>
  box.x <= x && x <= box.x + box.width && box.y <= y && y <= box.y + box.height;

export const overlaps = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** Its width or height is negative if they don't meet. */
export function intersection(a: Box, b: Box): Box {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const farA = farCorner(a);
  const farB = farCorner(b);
  return { x, y, width: Math.min(farA.x, farB.x) - x, height: Math.min(farA.y, farB.y) - y };
}

export const growBox = (box: Box, by: number): Box => ({
  x: box.x - by,
  y: box.y - by,
  width: box.width + 2 * by,
  height: box.height + 2 * by,
});

/** The same angle, from 0 up to but not including 360. */
export const normaliseDegrees = (degrees: number) => tidyCm(((degrees % 360) + 360) % 360) % 360;

export type Axis = 'x' | 'y';

/** The field of a box that has its length along each axis. */
export const EXTENT = { x: 'width', y: 'height' } as const;

/** The box around an object in its own frame. A polygon's need not be centred. */
export const ownBox = (object: GardenObject) => boxAround(corners(object));
