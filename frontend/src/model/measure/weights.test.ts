// What only the app reads and writes. What the server does too is in `tests/cases`.
import { expect, test } from 'vitest';
import { formatWeight, inLargerUnit, parseWeight } from './weights';

test.each([
  ['1kg 200', 1200],
  ['2 lbs. 4', 1020.5828],
  ['1-1/2 lbs.', 680.3886],
  ['2 lb, 4 oz', 1020.5828],
  ['2 lb,4 oz', 1020.5828],
  ['2 lb-4 oz', 1020.5828],
  ['2 pounds and 4 ounces', 1020.5828],
])('%s is %d g in either system', (text, grams) => {
  expect([parseWeight(text, 'metric'), parseWeight(text, 'imperial')]).toEqual([grams, grams]);
});

test('a bare number is grams or ounces', () => {
  expect(parseWeight('350', 'metric')).toBe(350);
  expect(parseWeight('16', 'imperial')).toBe(453.5924);
});

test('a small bare number is also offered as kilograms or pounds', () => {
  expect(inLargerUnit('1,2 ', 'metric')).toBe('1,2 kg');
  expect(inLargerUnit('1 1/2', 'imperial')).toBe('1 1/2 lb');
  for (const text of ['', '350', '2 g', '1 kg 2']) expect(inLargerUnit(text, 'metric')).toBeNull();
});

test.each(['', '0', '-2 kg', 'kg', '3 bunches', '4 oz 2 lb', '2 2', '1/0 lb', '1 kg!'])(
  '"%s" is no weight',
  (text) => expect(parseWeight(text, 'metric')).toBeNull(),
);

test('a weight is rounded before its unit is chosen', () => {
  expect(formatWeight(999.7, 'metric')).toBe('1 kg');
  expect(formatWeight(907, 'imperial')).toBe('2 lb');
  expect(formatWeight(1020.5828, 'imperial')).toBe('2 lb 4 oz');
});

test('what is shown reads back as nearly the same weight', () => {
  for (const units of ['metric', 'imperial'] as const) {
    for (let grams = 30; grams < 5e6; grams *= 1.13) {
      const read = parseWeight(formatWeight(grams, units), units) ?? 0;
      expect(Math.abs(read / grams - 1), `${grams} g in ${units}`).toBeLessThan(0.05);
    }
  }
});
