// What all painters share. A brush is a 2D canvas context, or an `SvgBrush` that stands in for one.

export type Brush = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** In radians. */
export const FULL_TURN = Math.PI * 2;
export const SHADOW = '#1f18084d';

/** Repeatable noise in [0, 1), so that a plant looks the same on every frame. */
export function seededNoise(seed: number): () => number {
  let count = 0;
  return () => {
    count++;
    const value = Math.sin(seed * 78.233 + count * 12.9898) * 43_758.5453;
    return value - Math.floor(value);
  };
}

/** A path that keeps its SVG data, which an export can't read back out of a `Path2D`. */
export const pathFromSvg = (data: string) => Object.assign(new Path2D(data), { data });

export function fillDisc(brush: Brush, x: number, y: number, radius: number, colour: string) {
  brush.beginPath();
  brush.arc(x, y, radius, 0, FULL_TURN);
  brush.fillStyle = colour;
  brush.fill();
}

/** Screen pixels per unit of the brush's current frame. */
export function pixelsPerUnit(brush: Brush): number {
  const { a, b } = brush.getTransform();
  return Math.hypot(a, b) / devicePixelRatio;
}
