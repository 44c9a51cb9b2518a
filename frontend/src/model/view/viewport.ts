// Converts between the garden's centimetres and the screen's pixels, and chooses the grid for each
// zoom.
import type { Units } from '../../api/types';
import { FOOT, INCH } from '../../api/units';
import type { Box, Point, Size } from '../plan/geometry';

/** Where the garden's origin is on screen, and how many pixels a centimetre takes. */
export interface Viewport extends Point {
  scale: number;
}

export const MIN_SCALE = 0.0005;
export const MAX_SCALE = 20;

const clampScale = (scale: number) => Math.min(MAX_SCALE, Math.max(MIN_SCALE, scale));

export const toGarden = (viewport: Viewport, { x, y }: Point): Point => ({
  x: (x - viewport.x) / viewport.scale,
  y: (y - viewport.y) / viewport.scale,
});

export const onScreen = (viewport: Viewport, { x, y }: Point): Point => ({
  x: viewport.x + x * viewport.scale,
  y: viewport.y + y * viewport.scale,
});

export const toScreen = (viewport: Viewport, box: Box): Box => ({
  x: viewport.x + box.x * viewport.scale,
  y: viewport.y + box.y * viewport.scale,
  width: box.width * viewport.scale,
  height: box.height * viewport.scale,
});

export const pan = (viewport: Viewport, dx: number, dy: number): Viewport => ({
  ...viewport,
  x: viewport.x + dx,
  y: viewport.y + dy,
});

/** Zooms so that what is under `anchor` stays there. */
export function zoom(viewport: Viewport, anchor: Point, factor: number): Viewport {
  const scale = clampScale(viewport.scale * factor);
  const fixed = toGarden(viewport, anchor);
  return { scale, x: anchor.x - fixed.x * scale, y: anchor.y - fixed.y * scale };
}

/** The pixels that bars take at the left, the top and the bottom. */
export interface Inset extends Point {
  bottom?: number;
}

/** Centres the whole garden on a canvas of size `whole`, clear of the inset. */
export function fitInto(garden: Size, whole: Size, inset: Inset = { x: 0, y: 0 }): Viewport {
  const { x, y, bottom = 0 } = inset;
  const screen = { width: whole.width - x, height: whole.height - y - bottom };
  const margin = Math.min(screen.width, screen.height) * 0.1;
  const scale = clampScale(
    Math.min((screen.width - margin) / garden.width, (screen.height - margin) / garden.height),
  );
  return {
    scale,
    x: x + (screen.width - garden.width * scale) / 2,
    y: y + (screen.height - garden.height * scale) / 2,
  };
}

/** Centres a part of the garden, with a little of what is round it. */
export function fitAround(box: Box, whole: Size, inset?: Inset): Viewport {
  const around = fitInto({ width: box.width * 1.3, height: box.height * 1.3 }, whole, inset);
  const x = box.x - box.width * 0.15;
  const y = box.y - box.height * 0.15;
  return pan(around, -x * around.scale, -y * around.scale);
}

const ROUND_LENGTHS: Record<Units, number[]> = {
  metric: [1, 10, 100, 1000, 10_000, 100_000].flatMap((cm) => [cm, 2 * cm, 5 * cm]),
  imperial: [
    ...[1, 3, 6].map((inches) => inches * INCH),
    ...[1, 10, 100, 1000].flatMap((feet) => [feet, 2 * feet, 5 * feet].map((n) => n * FOOT)),
  ],
};

/** The shortest round length, in centimetres, that spans at least `pixels`. */
export function roundLength(scale: number, pixels: number, units: Units): number {
  const lengths = ROUND_LENGTHS[units];
  return lengths.find((cm) => cm * scale >= pixels) ?? Math.max(...lengths);
}

export const gridStep = (scale: number, units: Units) => roundLength(scale, 22, units);

/** The finest division of the grid that a hand can aim at. */
export function snapStep(scale: number, units: Units): number {
  const grid = gridStep(scale, units);
  const divides = (cm: number) => Math.abs(grid / cm - Math.round(grid / cm)) < 1e-6;
  const finest = (pixels: number) =>
    ROUND_LENGTHS[units].find((cm) => cm < grid && cm * scale >= pixels && divides(cm));
  // A grid of 50 cm divides only by five. Small steps beat being unable to draw 1.2 m.
  return finest(5) ?? finest(4) ?? grid;
}
