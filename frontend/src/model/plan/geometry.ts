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
export const anchorOf = ({ xCm, yCm }: { xCm: number; yCm: number }): Point => ({ x: xCm, y: yCm });

/** Drops the noise of floating point, and keeps a sixteenth of an inch. */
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
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** A spot in the garden, as the object's own frame has it. */
export const intoFrame = (frame: Placement, point: Point) =>
  rotate(minus(point, anchorOf(frame)), -frame.rotationDeg);

export const outOfFrame = (frame: Placement, point: Point) =>
  plus(rotate(point, frame.rotationDeg), anchorOf(frame));

export function corners({ shape, points, widthCm, heightCm }: Outline): Point[] {
  if (shape === 'polygon' && points) return points.map(fromPair);
  const [x, y] = [widthCm / 2, heightCm / 2];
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
  const [rx, ry] = [outline.widthCm / 2, outline.heightCm / 2];
  return `M${-rx} 0A${rx} ${ry} 0 0 1 ${rx} 0A${rx} ${ry} 0 0 1 ${-rx} 0Z`;
}

export function objectContains(object: Footprint, point: Point): boolean {
  const { x, y } = intoFrame(object, point);
  if (object.shape === 'ellipse') return Math.hypot(x / object.widthCm, y / object.heightCm) <= 0.5;
  const ring = corners(object);
  const crossings = ring.filter((a, index) => {
    const b = ring[(index + 1) % ring.length] ?? a;
    return a.y > y !== b.y > y && x < a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x);
  });
  return crossings.length % 2 === 1;
}

/** The upright box around an object, in the garden's frame. */
export function bounds(object: Footprint): Box {
  if (object.shape === 'ellipse') {
    const across = rotate({ x: object.widthCm, y: 0 }, object.rotationDeg);
    const down = rotate({ x: 0, y: object.heightCm }, object.rotationDeg);
    const [width, height] = [Math.hypot(across.x, down.x), Math.hypot(across.y, down.y)];
    return { x: object.xCm - width / 2, y: object.yCm - height / 2, width, height };
  }
  return boxAround(corners(object).map((corner) => outOfFrame(object, corner)));
}

const boundsByObject = new WeakMap<GardenObject, Box>();

/** For what is asked of every object on every frame. An edit makes a new object. */
export function cachedBounds(object: GardenObject): Box {
  const box = boundsByObject.get(object) ?? bounds(object);
  boundsByObject.set(object, box);
  return box;
}

/** The upright box, in the garden's frame, around a box in an object's own. */
export function placedBox(frame: Placement, { x, y, width, height }: Box): Box {
  const points = [x, x + width].flatMap((x) => [y, y + height].map((y) => ({ x, y })));
  return boxAround(points.map((point) => outOfFrame(frame, point)));
}

export function boxAround(points: Point[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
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
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [farA, farB] = [farCorner(a), farCorner(b)];
  return { x, y, width: Math.min(farA.x, farB.x) - x, height: Math.min(farA.y, farB.y) - y };
}

export const growBox = (box: Box, by: number): Box => ({
  x: box.x - by,
  y: box.y - by,
  width: box.width + 2 * by,
  height: box.height + 2 * by,
});

export const normaliseDegrees = (degrees: number) => tidyCm(((degrees % 360) + 360) % 360) % 360;

export type Axis = 'x' | 'y';

export const EXTENT = { x: 'width', y: 'height' } as const;

/** The box around an object in its own frame. A polygon's need not be centred. */
export const ownBox = (object: GardenObject) => boxAround(corners(object));
