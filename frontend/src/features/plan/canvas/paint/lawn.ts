import type { Plot } from '../../../../api/types';
import { gridStep } from '../../../../model/view/viewport';
import { type Brush, pixelsPerUnit } from '../../../../ui/drawing/brush';
import type { Palette } from './palette';
import { visibleBox } from './visibleBox';

/** The garden's ground, its grid and its boundary. */
export function paintLawn(brush: Brush, garden: Plot, palette: Palette) {
  const { widthCm, heightCm } = garden;
  const scale = pixelsPerUnit(brush);
  const view = visibleBox(brush);
  const step = gridStep(scale, garden.units);
  const lines = (from: number, length: number, limit: number) => {
    const first = Math.max(1, Math.ceil(from / step));
    const count = Math.ceil(Math.min(from + length, limit) / step) - first;
    return Array.from({ length: Math.max(0, count) }, (_, index) => (first + index) * step);
  };

  brush.fillStyle = palette.lawn;
  brush.fillRect(0, 0, widthCm, heightCm);

  brush.fillStyle = palette.grid;
  brush.globalAlpha = 0.09;
  for (const x of lines(view.x, view.width, widthCm)) brush.fillRect(x, 0, 1 / scale, heightCm);
  for (const y of lines(view.y, view.height, heightCm)) brush.fillRect(0, y, widthCm, 1 / scale);
  brush.globalAlpha = 1;

  brush.lineWidth = 2 / scale;
  brush.lineJoin = 'round';
  brush.strokeStyle = palette.fence;
  brush.strokeRect(0, 0, widthCm, heightCm);
}
