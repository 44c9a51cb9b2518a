// Paints a label or a mark once, and copies it on later frames.
import type { Box } from '../../../../model/plan/geometry';
import type { Brush } from '../../../../ui/drawing/brush';
import { bitmap } from './bitmaps';
import type { Palette } from './palette';
import { createPaletteCache } from './paletteCache';

const stamps = createPaletteCache<ImageBitmap>(1000);

/**
 * Copies a small picture to the overlay, on whole pixels, which is far quicker than its text and
 * curves. `paint` runs once for each `key`, with the box's corner at the origin.
 */
export function stamp(
  brush: Brush,
  palette: Palette,
  key: string,
  box: Box,
  paint: (brush: Brush) => void,
) {
  const ratio = devicePixelRatio;
  const image = stamps(palette, `${ratio} ${key}`, () =>
    bitmap(Math.ceil(box.width * ratio), Math.ceil(box.height * ratio), (own) => {
      own.scale(ratio, ratio);
      paint(own);
    }),
  );
  const x = Math.round(box.x * ratio) / ratio;
  const y = Math.round(box.y * ratio) / ratio;
  brush.drawImage(image, x, y, image.width / ratio, image.height / ratio);
}
