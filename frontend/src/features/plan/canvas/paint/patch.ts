// Paints the plants of one patch: as dots, as small ready-made images (sprites) or as full
// drawings, depending on their size on screen.
import { growBox } from '../../../../model/plan/geometry';
import type { Patch } from '../../../../model/plan/scene';
import { type Brush, pixelsPerUnit } from '../../../../ui/drawing/brush';
import {
  dotColour,
  type PlantLook,
  paintGlyph,
  paintSeedling,
  patchLook,
} from '../../../plants/glyphs';
import { sprite } from './bitmaps';
import { visibleBox } from './visibleBox';

/** A plant has this many drawings, so that neighbours don't look stamped. */
const VARIANTS = 4;
const DOT_BELOW_PX = 3;
const SEEDLING_BELOW_PX = 8;
const LARGEST_SPRITE_PX = 128;

function glyphSprite(look: PlantLook, variant: number | 'seedling', pixels: number) {
  return sprite(`${look.icon} ${look.color} ${variant} ${pixels}`, pixels, (brush) => {
    brush.setTransform(pixels / 2, 0, 0, pixels / 2, pixels / 2, pixels / 2);
    if (variant === 'seedling') paintSeedling(brush, look);
    else paintGlyph(brush, look, variant);
  });
}

/** One for each variant, unless plants this many pixels wide are too small or large for sprites. */
export function plantSprites(look: PlantLook, pixels: number): ImageBitmap[] | undefined {
  const resolution = 2 ** Math.ceil(Math.log2(pixels * devicePixelRatio));
  if (pixels < DOT_BELOW_PX || resolution > LARGEST_SPRITE_PX) return undefined;
  return Array.from({ length: VARIANTS }, (_, variant) =>
    glyphSprite(look, pixels < SEEDLING_BELOW_PX ? 'seedling' : variant, resolution),
  );
}

/** Paints every plant of a planting that is on screen, in as much detail as can be seen. */
export function paintPatch(brush: Brush, patch: Patch, maxSizeCm: number) {
  const { planting } = patch;
  const look = patchLook(patch);
  const size = Math.min(planting.spacingCm, maxSizeCm);
  const pixels = size * pixelsPerUnit(brush);
  const view = growBox(visibleBox(brush), size * 0.6);

  function eachVisible(paint: (x: number, y: number, variant: number) => void) {
    let index = -1;
    for (const [x = 0, y = 0] of planting.points) {
      index++;
      const isOffScreen =
        x < view.x || y < view.y || x > view.x + view.width || y > view.y + view.height;
      if (isOffScreen) continue;
      // Every fifth plant skips a variant, so that they don't line up in columns.
      paint(x, y, (index + Math.floor(index / 5)) % VARIANTS);
    }
  }

  if (pixels < DOT_BELOW_PX) {
    const side = size * 0.8;
    brush.fillStyle = dotColour(look);
    eachVisible((x, y) => brush.fillRect(x - side / 2, y - side / 2, side, side));
    return;
  }

  const sprites = plantSprites(look, pixels);
  if (sprites) {
    eachVisible((x, y, variant) => {
      const image = sprites[variant];
      if (image) brush.drawImage(image, x - size / 2, y - size / 2, size, size);
    });
    return;
  }

  eachVisible((x, y, variant) => {
    brush.save();
    brush.transform(size / 2, 0, 0, size / 2, x, y);
    paintGlyph(brush, look, variant);
    brush.restore();
  });
}
