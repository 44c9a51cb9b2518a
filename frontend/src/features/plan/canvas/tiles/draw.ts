import type { Box } from '../../../../model/plan/geometry';
import type { Brush } from '../../../../ui/drawing/brush';
import type { Cell, Level } from './Level';

/** Whole pixels, so that tiles meet without a seam, and are copied unblurred at their own zoom. */
function pixelsOf({ a: scale, e, f }: DOMMatrix, box: Box): [number, number, number, number] {
  const [left, top] = [Math.round(box.x * scale), Math.round(box.y * scale)];
  const right = Math.round((box.x + box.width) * scale);
  const bottom = Math.round((box.y + box.height) * scale);
  return [Math.round(e) + left, Math.round(f) + top, right - left, bottom - top];
}

/** The brush is in the device's pixels, and `frame` takes centimetres to those. */
export function drawTile(brush: Brush, frame: DOMMatrix, level: Level, cell: Cell) {
  const image = level.imageAt(cell);
  if (image) brush.drawImage(image, ...pixelsOf(frame, level.boxOf(cell)));
}

/** An area of the garden, as one level has it. */
export interface Part {
  level: Level;
  area: Box;
}

/** Joins each part to the last that it continues, along the rows or down the columns. */
function joined(parts: Part[], along: 'x' | 'y'): Part[] {
  const [length, across, breadth] =
    along === 'x' ? (['width', 'y', 'height'] as const) : (['height', 'x', 'width'] as const);
  const runs: Part[] = [];
  for (const { level, area } of parts) {
    const meet = (a: number, b: number) => Math.abs(a - b) * level.scale < 1e-3;
    const run = runs.findLast(
      (run) =>
        run.level === level &&
        meet(run.area[along] + run.area[length], area[along]) &&
        meet(run.area[across], area[across]) &&
        meet(run.area[breadth], area[breadth]),
    );
    if (run) run.area[length] += area[length];
    else runs.push({ level, area: { ...area } });
  }
  return runs;
}

/** `parts` go row by row. A few large ones are drawn much sooner than many small ones. */
export function drawParts(brush: Brush, frame: DOMMatrix, parts: Part[]) {
  for (const { level, area } of joined(joined(parts, 'x'), 'y')) {
    brush.save();
    brush.beginPath();
    brush.rect(...pixelsOf(frame, area));
    brush.clip();
    for (const cell of level.cellsIn(area)) drawTile(brush, frame, level, cell);
    brush.restore();
  }
}
