import { expect, test } from 'vitest';
import { boxAround, distance } from '../../../model/plan/geometry';
import { patchOutline } from './patchOutline';

test('one plant has a ring round it', () => {
  const outline = patchOutline([[5, 5]], 10);
  expect(outline.length).toBeGreaterThan(8);
  for (const corner of outline) expect(distance(corner, { x: 5, y: 5 })).toBeCloseTo(10);
});

test('the outline of a slanting row keeps to the row', () => {
  const row = [0, 1, 2, 3, 4].map((step) => [step * 25, step * 25]);
  const outline = patchOutline(row, 10);
  expect(boxAround(outline).width).toBeCloseTo(120);
  for (const { x, y } of outline) expect(Math.abs(x - y) / Math.SQRT2).toBeLessThan(10.001);
});
