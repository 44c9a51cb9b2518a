// Paints the garden's ground, its grid and its boundary.
import type { Plot } from '../../../../api/types';
import { gridStep } from '../../../../model/view/viewport';
import { type Brush, pixelsPerUnit } from '../../../../ui/drawing/brush';
import type { Palette } from './palette';
import { visibleBox } from './visibleBox';

/** Where the grid's lines cross one axis between `from` and `to`. The boundary at 0 has none. */
function gridLines(from: number, to: number, step: number): number[] {
  const lines: number[] = [];
  const end = Math.ceil(to / step);
  for (let index = Math.max(1, Math.ceil(from / step)); index < end; index++) {
    lines.push(index * step);
  }
  return lines;
}

export function paintLawn(brush: Brush, garden: Plot, palette: Palette) {
  const { widthCm, heightCm } = garden;
  const scale = pixelsPerUnit(brush);
  const view = visibleBox(brush);
  const step = gridStep(scale, garden.units);

  brush.fillStyle = palette.lawn;
  brush.fillRect(0, 0, widthCm, heightCm);

  brush.fillStyle = palette.grid;
  brush.globalAlpha = 0.09;
  for (const x of gridLines(view.x, Math.min(view.x + view.width, widthCm), step)) {
    brush.fillRect(x, 0, 1 / scale, heightCm);
  }
  for (const y of gridLines(view.y, Math.min(view.y + view.height, heightCm), step)) {
    brush.fillRect(0, y, widthCm, 1 / scale);
  }
  brush.globalAlpha = 1;

  brush.lineWidth = 2 / scale;
  brush.lineJoin = 'round';
  brush.strokeStyle = palette.fence;
  brush.strokeRect(0, 0, widthCm, heightCm);
}
