import type { Box } from '../geometry';

export type Brush = CanvasRenderingContext2D;

export const TURN = Math.PI * 2;
export const SHADOW = '#1f18084d';

/** Repeatable noise in [0, 1), so that a plant looks the same on every frame. */
export function noise(seed: number): () => number {
  let count = 0;
  return () => {
    const value = Math.sin(seed * 78.233 + ++count * 12.9898) * 43_758.5453;
    return value - Math.floor(value);
  };
}

/** A path that keeps its SVG data, which an export can't read back out of a `Path2D`. */
export const pathOf = (data: string) => Object.assign(new Path2D(data), { data });

export function disc(brush: Brush, x: number, y: number, radius: number, colour: string) {
  brush.beginPath();
  brush.arc(x, y, radius, 0, TURN);
  brush.fillStyle = colour;
  brush.fill();
}

/** Screen pixels per unit of the brush's current frame. */
export function pixelsPerUnit(brush: Brush): number {
  const { a, b } = brush.getTransform();
  return Math.hypot(a, b) / devicePixelRatio;
}

/** The part of the brush's current frame that is on screen. */
export function visibleBox(brush: Brush): Box {
  const inverse = brush.getTransform().inverse();
  const { width, height } = brush.canvas;
  const corners = [0, width].flatMap((x) =>
    [0, height].map((y) => inverse.transformPoint({ x, y })),
  );
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

const MAX_SPRITES = 600;
const sprites = new Map<string, HTMLCanvasElement>();

/** A small square image, painted once and kept under `key`. */
export function sprite(key: string, pixels: number, paint: (brush: Brush) => void) {
  const kept = sprites.get(key);
  if (kept) return kept;
  if (sprites.size >= MAX_SPRITES) sprites.clear();
  const canvas = Object.assign(document.createElement('canvas'), { width: pixels, height: pixels });
  const brush = canvas.getContext('2d');
  if (brush) paint(brush);
  sprites.set(key, canvas);
  return canvas;
}
