// Copies painted tiles to the screen.
import { type Axis, type Box, EXTENT } from '../../../../model/plan/geometry';
import type { Brush } from '../../../../ui/drawing/brush';
import type { Cell, ZoomLevel } from './ZoomLevel';

/** On whole pixels, so that tiles meet without a seam, and are copied unblurred at their own zoom. */
function toDevicePixels(frame: DOMMatrix, box: Box): Box {
  const scale = frame.a;
  const left = Math.round(box.x * scale);
  const top = Math.round(box.y * scale);
  const right = Math.round((box.x + box.width) * scale);
  const bottom = Math.round((box.y + box.height) * scale);
  return {
    x: Math.round(frame.e) + left,
    y: Math.round(frame.f) + top,
    width: right - left,
    height: bottom - top,
  };
}

/** The brush is in the device's pixels, and `frame` takes centimetres to those. */
export function drawTile(brush: Brush, frame: DOMMatrix, level: ZoomLevel, cell: Cell) {
  const image = level.imageAt(cell);
  if (!image) return;
  const { x, y, width, height } = toDevicePixels(frame, level.cellBox(cell));
  brush.drawImage(image, x, y, width, height);
}

/** An area of the garden, and the level whose tiles are to fill it. */
export interface TiledArea {
  level: ZoomLevel;
  area: Box;
}

/** Joins areas of one level that lie end to end along an axis. */
function joinAlong(areas: TiledArea[], along: Axis): TiledArea[] {
  const across = along === 'x' ? 'y' : 'x';
  const length = EXTENT[along];
  const breadth = EXTENT[across];
  const runs: TiledArea[] = [];
  for (const { level, area } of areas) {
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

/** `areas` must go row by row. They are joined first, since a few large ones draw much faster. */
export function drawAreas(brush: Brush, frame: DOMMatrix, areas: TiledArea[]) {
  const rows = joinAlong(areas, 'x');
  for (const { level, area } of joinAlong(rows, 'y')) {
    const { x, y, width, height } = toDevicePixels(frame, area);
    brush.save();
    brush.beginPath();
    brush.rect(x, y, width, height);
    brush.clip();
    for (const cell of level.cellsIn(area)) drawTile(brush, frame, level, cell);
    brush.restore();
  }
}
