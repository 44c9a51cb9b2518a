import { describe, expect, test } from 'vitest';
import { formatLength, parseLength } from './lengths';

describe('parseLength', () => {
  test.each([
    ["4'", 121.92],
    ['4 ft 6 in', 137.16],
    ['54"', 137.16],
    ['4’6”', 137.16],
    ["4' 6", 137.16],
    ['1 1/2 in', 3.81],
    ['1.2m', 120],
    ['1,2 M', 120],
    ['1m 20', 120],
    [' 120 cm ', 120],
    ['.5 metres', 50],
    ['5mm', 0.5],
    [`4'-6"`, 137.16],
    ['4′ – 6″', 137.16],
    ["4'6''", 137.16],
    ['4´6´´', 137.16],
    ['4 ft. 6 in.', 137.16],
    ['4ft.6in', 137.16],
    ['4 feet, 6 inches', 137.16],
    ['4 feet and 6 inches', 137.16],
    ['4½ ft', 137.16],
    ['4 ½"', 11.43],
    ['4-1/2 in', 11.43],
    ['4¹⁄₂”', 11.43],
    ['⅜ in', 0.9525],
    [`4'-6 1/2"`, 138.43],
    [`4'.5"`, 123.19],
    ['6-inch', 15.24],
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

  test.each([
    '',
    'wide',
    '-3 m',
    '4 parsecs',
    '1 2',
    '1.2.3',
    '6 in 4 ft',
    '1/0 in',
    '4 x 8',
    '1e9',
    '4-6',
    '4-6 in',
    '1 m - 20 cm',
    "4'-",
    '4 ft and',
    '4²',
    '4.5½',
    '1,20,0 cm',
  ])('refuses "%s"', (text) => expect(parseLength(text, 'metric')).toBeNull());
});

describe('formatLength', () => {
  test('carries rounding into the larger unit', () => {
    expect(formatLength(35.999 * 2.54, 'imperial')).toBe('3 ft');
    expect(formatLength(99.99, 'metric')).toBe('1 m');
  });

  test('leaves out empty parts', () => {
    expect(formatLength(137.16, 'imperial')).toBe('4 ft 6 in');
    expect(formatLength(15.24, 'imperial')).toBe('6 in');
    expect(formatLength(45, 'metric')).toBe('45 cm');
  });

  test('reads back what it writes, for every whole inch and centimetre', () => {
    for (let n = 1; n < 500; n++) {
      expect(parseLength(formatLength(n * 2.54, 'imperial'), 'imperial')).toBeCloseTo(n * 2.54, 4);
      expect(parseLength(formatLength(n, 'metric'), 'metric')).toBe(n);
    }
  });
});
