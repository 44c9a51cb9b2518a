import type { Units } from '../../api/types';
import { FOOT, INCH } from '../measure/lengths';
import type { Box, Point, Size } from './geometry';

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

export function fitInto(garden: Size, screen: Size): Viewport {
  const margin = Math.min(screen.width, screen.height) * 0.1;
  const scale = clampScale(
    Math.min((screen.width - margin) / garden.width, (screen.height - margin) / garden.height),
  );
  return {
    scale,
    x: (screen.width - garden.width * scale) / 2,
    y: (screen.height - garden.height * scale) / 2,
  };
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
