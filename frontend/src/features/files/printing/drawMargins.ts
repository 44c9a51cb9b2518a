// Draws what surrounds the plan on a sheet: the heading above, and the scale bar and north arrow
// below.
import type { Units } from '../../../api/types';
import { formatLength } from '../../../model/measure/lengths';
import { roundLength } from '../../../model/view/viewport';
import { textWidth, wrapText } from '../../../ui/drawing/text';
import { MARGIN } from './paper';
import { fontOf, type Sheet } from './Sheet';

const TITLE = { size: 19, weight: 650 };

export function drawHeading(sheet: Sheet, name: string, detail: string, corner = '') {
  const right = sheet.size.width - MARGIN;
  const font = fontOf(sheet.palette, TITLE);
  const fits = (text: string) => textWidth(text, font) < right - MARGIN - 20;
  const [firstLine = '', secondLine] = wrapText(name, fits);
  sheet.text(secondLine ? `${firstLine}…` : firstLine, MARGIN, MARGIN + 16, TITLE);
  sheet.text(detail, MARGIN, MARGIN + 34, { muted: true });
  if (corner) sheet.text(corner, right, MARGIN + 34, { muted: true, align: 'right' });
}

const SCALE_BAR_STEPS = 4;

/** Both stand on the line `y`. `scale` is in pixels to the centimetre. */
export function drawScaleBarAndNorthArrow(
  sheet: Sheet,
  y: number,
  scale: number,
  units: Units,
  note = '',
) {
  const { ink } = sheet.palette;
  const stepCm = roundLength(scale, 28, units);
  const stepPx = stepCm * scale;

  sheet.withSavedBrush((brush) => {
    brush.group({ class: 'scale-bar-drawn' });
    brush.fillStyle = ink;
    brush.strokeStyle = ink;
    brush.lineWidth = 0.75;
    // Every other step is filled in.
    for (let steps = 0; steps < SCALE_BAR_STEPS; steps += 2) {
      brush.fillRect(MARGIN + steps * stepPx, y - 5, stepPx, 5);
    }
    brush.strokeRect(MARGIN, y - 5, SCALE_BAR_STEPS * stepPx, 5);
  });
  sheet.text('0', MARGIN, y - 9, { size: 9 });
  for (const steps of [SCALE_BAR_STEPS / 2, SCALE_BAR_STEPS]) {
    const length = formatLength(steps * stepCm, units);
    sheet.text(length, MARGIN + steps * stepPx, y - 9, { size: 9, align: 'center' });
  }
  if (note) sheet.text(note, MARGIN + SCALE_BAR_STEPS * stepPx + 28, y, { size: 10, muted: true });

  const right = sheet.size.width - MARGIN;
  sheet.withSavedBrush((brush) => {
    brush.fillStyle = ink;
    brush.translate(right - 6, y);
    brush.fill({ data: 'M0 -19L6 0L0 -4.5L-6 0Z' });
  });
  sheet.text('N', right - 16, y, { weight: 700, align: 'right' });
}
