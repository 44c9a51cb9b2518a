// What only the app reads and writes. What the server does too is in `tests/cases`.
import { describe, expect, test } from 'vitest';
import { formatLength, parseLength } from './lengths';

describe('parseLength', () => {
  test.each([
    ["4' 6", 137.16],
    ['1m 20', 120],
    ['4´6´´', 137.16],
    ['4¹⁄₂”', 11.43],
    [`4'.5"`, 123.19],
    ['1 200 cm', 1200],
    ['1’200 cm', 1200],
    ['1,200.5 cm', 1200.5],
    ['１２０ｃｍ', 120],
  ])('reads %s in either unit system', (text, cm) => {
    expect(parseLength(text, 'metric')).toBe(cm);
    expect(parseLength(text, 'imperial')).toBe(cm);
  });

  test('reads a mark before three digits as the browser’s language does', () => {
    const read = (text: string, locale: string) => parseLength(text, 'metric', 'size', locale);
    expect([read('1,200 cm', 'en-GB'), read('1,200 cm', 'de')]).toEqual([1200, 1.2]);
    expect([read('1.200 cm', 'en-GB'), read('1.200 cm', 'de')]).toEqual([1.2, 1200]);
  });

  test('reads a bare number in the unit that suits the field', () => {
    expect(parseLength('2,5', 'metric')).toBe(250);
    expect(parseLength('4', 'imperial')).toBe(121.92);
    expect(parseLength('4½', 'imperial')).toBe(137.16);
    expect(parseLength('30', 'metric', 'spacing')).toBe(30);
    expect(parseLength('6', 'imperial', 'spacing')).toBe(15.24);
  });

  test.each(['-3 m', '1.2.3', '4²', '4.5½'])('refuses "%s"', (text) =>
    expect(parseLength(text, 'metric')).toBeNull(),
  );
});

describe('formatLength', () => {
  test('reads back what it writes, for every whole inch and centimetre', () => {
    for (let n = 1; n < 500; n++) {
      expect(parseLength(formatLength(n * 2.54, 'imperial'), 'imperial')).toBeCloseTo(n * 2.54, 4);
      expect(parseLength(formatLength(n, 'metric'), 'metric')).toBe(n);
    }
  });
});
