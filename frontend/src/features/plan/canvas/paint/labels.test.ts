import { expect, test } from 'vitest';
import type { GardenObject } from '../../../../api/types';
import type { Brush } from '../../../../ui/drawing/brush';
import { placeLabels } from './labels';
import type { Palette } from './palette';

const brush = { measureText: (text: string) => ({ width: 6 * text.length }) } as Brush;

const bed = (yCm: number, heightCm: number, kind = 'bed') => ({
  object: {
    name: `${yCm}`,
    kind,
    shape: 'rect',
    xCm: 0,
    yCm,
    widthCm: 200,
    heightCm,
    rotationDeg: 0,
  } as GardenObject,
  patches: [],
});

/** How far below the middle of its bed each label's middle is, at a pixel to the centimetre. */
const offsets = (...beds: ReturnType<typeof bed>[]) =>
  placeLabels(brush, beds, { x: 0, y: 0, scale: 1 }, {} as Palette).map(
    ({ y, height, lines }) => y + height / 2 - Number(lines[0]?.text),
  );

test('a label hangs below its bed, even on open ground', () => {
  expect(offsets(bed(0, 40), bed(5, 400, 'ground'))[0]).toBe(25.5);
});

test('between close beds a label lies on its own', () => {
  expect(offsets(bed(0, 15), bed(21, 15), bed(42, 15))).toEqual([-12.5, 0.5, 13.5]);
});

test('a label that would cover the beds on both sides is left out', () => {
  expect(offsets(bed(0, 4), bed(6, 4), bed(12, 4), bed(18, 4))).toHaveLength(2);
});
