// Paints small images off screen, and keeps those that are used again and again.
import type { Brush } from '../../../../ui/drawing/brush';

/**
 * Making a brush costs more than painting most bitmaps, so brushes are used again. There can be
 * several, because painting a tile may paint a sprite.
 */
const spareBrushes: OffscreenCanvasRenderingContext2D[] = [];

export function bitmap(width: number, height: number, paint: (brush: Brush) => void): ImageBitmap {
  const brush = spareBrushes.pop() ?? new OffscreenCanvas(width, height).getContext('2d');
  if (!brush) throw new Error('The browser has no canvas to paint on');
  const { canvas } = brush;
  if (canvas.width !== width || canvas.height !== height) {
    canvas.width = width;
    canvas.height = height;
  }
  brush.save();
  paint(brush);
  brush.restore();
  spareBrushes.push(brush);
  return canvas.transferToImageBitmap();
}

/** 48 MB. */
const MAX_SPRITE_PIXELS = 12_000_000;
const sprites = new Map<string, ImageBitmap>();
let spritePixels = 0;

/** A small square image, painted once and kept under `key`. */
export function sprite(key: string, side: number, paint: (brush: Brush) => void): ImageBitmap {
  const kept = sprites.get(key);
  if (kept) return kept;
  if (spritePixels >= MAX_SPRITE_PIXELS) {
    sprites.clear();
    spritePixels = 0;
  }
  const image = bitmap(side, side, paint);
  sprites.set(key, image);
  spritePixels += side * side;
  return image;
}
