// A label on a printed plan: its size, and how it is drawn. A crop's has round ends, and an
// object's name has square ones.
import { type Box, centreOf, type Size } from '../../../model/plan/geometry';
import { FULL_TURN, fillDisc } from '../../../ui/drawing/brush';
import { textWidth } from '../../../ui/drawing/text';
import type { Palette } from '../../plan/canvas/paint/palette';
import type { Spot } from './labelSpots';
import { fontOf, type Sheet } from './Sheet';

export interface LabelText {
  kind: 'crop' | 'name';
  lines: string[];
}

export type PrintedLabel = LabelText & Spot;

const STYLES = {
  crop: { size: 10, weight: 550, align: 'center' },
  name: { size: 11, weight: 700, align: 'center' },
} as const;
const LINE_PX = 12;
const PADDING_PX = 3.5;

export function labelSize({ kind, lines }: LabelText, palette: Palette): Size {
  const font = fontOf(palette, STYLES[kind]);
  const widest = Math.max(...lines.map((line) => textWidth(line, font)));
  const height = lines.length * LINE_PX + 3;
  return { width: Math.max(LINE_PX + 3, widest + 2 * PADDING_PX), height };
}

/** The line from a label that stands off to what it names. */
export function drawPointer(sheet: Sheet, label: PrintedLabel) {
  const { pointsAt } = label;
  if (!pointsAt) return;
  const from = centreOf(label);
  sheet.withSavedBrush((brush) => {
    brush.beginPath();
    brush.moveTo(from.x, from.y);
    brush.lineTo(pointsAt.x, pointsAt.y);
    brush.strokeStyle = sheet.palette.ink;
    brush.lineWidth = 0.75;
    brush.stroke();
    fillDisc(brush.asCanvas, pointsAt.x, pointsAt.y, 1.5, sheet.palette.ink);
  });
}

export function drawLabel(sheet: Sheet, label: LabelText & Box & Pick<Spot, 'turned'>) {
  const { kind, lines, turned } = label;
  const [width, height] = turned ? [label.height, label.width] : [label.width, label.height];
  const centre = centreOf(label);
  sheet.withSavedBrush((brush) => {
    brush.group({ class: `${kind}-label` });
    brush.translate(centre.x, centre.y);
    if (turned) brush.rotate(-FULL_TURN / 4);
    brush.beginPath();
    brush.roundRect(-width / 2, -height / 2, width, height, kind === 'crop' ? height / 2 : 1);
    brush.fillStyle = '#ffffff';
    brush.fill();
    brush.strokeStyle = sheet.palette.ink;
    brush.lineWidth = 0.75;
    brush.stroke();
    for (const [index, line] of lines.entries()) {
      sheet.text(line, 0, -height / 2 + 11 + index * LINE_PX, STYLES[kind]);
    }
  });
}
