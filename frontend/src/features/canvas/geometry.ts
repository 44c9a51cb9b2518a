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
export type Footprint = Outline & Pick<GardenObject, 'xCm' | 'yCm' | 'rotationDeg'>;

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export const midpoint = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** Clockwise on the plan, where y points south. */
function rotate({ x, y }: Point, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

function corners({ shape, points, widthCm, heightCm }: Outline): Point[] {
  if (shape === 'polygon' && points) return points.map(([x = 0, y = 0]) => ({ x, y }));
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

export function contains(object: Footprint, point: Point): boolean {
  const { x, y } = rotate(
    { x: point.x - object.xCm, y: point.y - object.yCm },
    -object.rotationDeg,
  );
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
  const turned = corners(object).map((corner) => rotate(corner, object.rotationDeg));
  const [xs, ys] = [turned.map(({ x }) => x), turned.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return {
    x: object.xCm + left,
    y: object.yCm + top,
    width: Math.max(...xs) - left,
    height: Math.max(...ys) - top,
  };
}

export const overlaps = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export const grown = (box: Box, by: number): Box => ({
  x: box.x - by,
  y: box.y - by,
  width: box.width + 2 * by,
  height: box.height + 2 * by,
});
