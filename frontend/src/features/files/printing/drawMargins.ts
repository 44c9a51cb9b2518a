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
  const [line = '', more] = wrapText(name, (text) => textWidth(text, font) < right - MARGIN - 20);
  sheet.text(more ? `${line}…` : line, MARGIN, MARGIN + 16, TITLE);
  sheet.text(detail, MARGIN, MARGIN + 34, { muted: true });
  if (corner) sheet.text(corner, right, MARGIN + 34, { muted: true, align: 'right' });
}

const STEPS = 4;

/** A scale bar and a north arrow, along the line `y`. `scale` is pixels to the centimetre. */
export function drawBearings(sheet: Sheet, y: number, scale: number, units: Units, note = '') {
  const { ink } = sheet.palette;
  const stepCm = roundLength(scale, 28, units);
  const step = stepCm * scale;

  sheet.apart((brush) => {
    brush.group({ class: 'scale-bar-drawn' });
    Object.assign(brush, { fillStyle: ink, strokeStyle: ink, lineWidth: 0.75 });
    for (let at = 0; at < STEPS; at += 2) brush.fillRect(MARGIN + at * step, y - 5, step, 5);
    brush.strokeRect(MARGIN, y - 5, STEPS * step, 5);
  });
  sheet.text('0', MARGIN, y - 9, { size: 9 });
  for (const at of [STEPS / 2, STEPS]) {
    const length = formatLength(at * stepCm, units);
    sheet.text(length, MARGIN + at * step, y - 9, { size: 9, align: 'center' });
  }
  if (note) sheet.text(note, MARGIN + STEPS * step + 28, y, { size: 10, muted: true });

  const right = sheet.size.width - MARGIN;
  sheet.apart((brush) => {
    brush.fillStyle = ink;
    brush.translate(right - 6, y);
    brush.fill({ data: 'M0 -19L6 0L0 -4.5L-6 0Z' });
  });
  sheet.text('N', right - 16, y, { weight: 700, align: 'right' });
}
