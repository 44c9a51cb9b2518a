import { expect, test } from 'vitest';
import { wrapText } from '../../../ui/drawing/text';
import { formatScale, layOut, layoutsFor, PX_PER_MM, pageCount, pxPerCm } from './paper';

test('a metre is 20 mm at 1:50, and four feet an inch at 1:48', () => {
  expect((100 * pxPerCm(50)) / PX_PER_MM).toBeCloseTo(20, 9);
  expect(121.92 * pxPerCm(48)).toBeCloseTo(96, 9);
  expect(formatScale(50, 'metric')).toBe('1:50 (1 cm is 50 cm)');
  expect(formatScale(48, 'imperial')).toBe('1:48 (1 in is 4 ft)');
});

test('the page turns to suit the garden, and a larger scale takes more of them', () => {
  const wide = { width: 1200, height: 700 };
  const { best } = layoutsFor(wide, 'A4', 'metric');
  expect(best).toMatchObject({ ratio: 50, columns: 1, rows: 1 });
  expect(best.page.width).toBeGreaterThan(best.page.height);
  const { page } = layOut({ width: 700, height: 1200 }, 'A4', 50);
  expect(page.width).toBeLessThan(page.height);
  expect(layOut(wide, 'A4', 25)).toMatchObject({ columns: 2, rows: 2 });
});

test.each(['metric', 'imperial'] as const)('the largest garden fits a page in %s', (units) => {
  const { best, offered } = layoutsFor({ width: 200_000, height: 200_000 }, 'A4', units);
  expect(pageCount(best)).toBe(1);
  expect(Math.max(...offered.map(pageCount))).toBeLessThanOrEqual(36);
});

test('text wraps between words, and splits only a word too long for a line', () => {
  const fits = (line: string) => line.length <= 9;
  expect(wrapText('Long bed by the\nshed', fits)).toEqual(['Long bed', 'by the', 'shed']);
  expect(wrapText('🍅🍅🍅🍅🍅🍅', fits)).toEqual(['🍅🍅🍅🍅', '🍅🍅']);
});
