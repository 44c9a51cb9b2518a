// The speckled fills of soil and gravel.
import { type Brush, fillDisc, pixelsPerUnit, seededNoise } from '../../../../ui/drawing/brush';
import { darken, lighten } from '../../../../ui/drawing/colour';
import { sprite } from './bitmaps';

const TILE_PX = 256;

const GRAINS = {
  soil: { tileCm: 90, count: 700, radius: 1.7, contrast: 0.14 },
  gravel: { tileCm: 80, count: 620, radius: 3.6, contrast: 0.2 },
};

/** A speckled fill at true scale, or the flat colour when the grains would be too small to see. */
export function texture(brush: Brush, grain: keyof typeof GRAINS, colour: string) {
  const { tileCm, count, radius, contrast } = GRAINS[grain];
  if (pixelsPerUnit(brush) < 0.25) return colour;
  const tile = sprite(`${grain} ${colour}`, TILE_PX, (tileBrush) => {
    const random = seededNoise(count);
    const dark = darken(colour, contrast);
    const light = lighten(colour, contrast * 0.8);
    tileBrush.fillStyle = colour;
    tileBrush.fillRect(0, 0, TILE_PX, TILE_PX);
    for (let index = 0; index < count; index++) {
      const size = radius * (0.5 + random() * 0.7);
      const x = size + random() * (TILE_PX - 2 * size);
      const y = size + random() * (TILE_PX - 2 * size);
      fillDisc(tileBrush, x, y, size, index % 2 ? dark : light);
    }
  });
  const pattern = brush.createPattern(tile, 'repeat');
  pattern?.setTransform(new DOMMatrix().scale(tileCm / TILE_PX));
  return pattern ?? colour;
}
