import { expect, test } from 'vitest';
import { webAddress } from '../addresses/webAddress';
import { numberText, parseNumber } from './numbers';

test.each([
  ['2,5', 2.5, 2.5],
  ['2.5', 2.5, 2.5],
  [' ,5 ', 0.5, 0.5],
  ['0,125', 0.125, 0.125],
  ['1,250', 1250, 1.25],
  ['1.250', 1.25, 1250],
  ['1 250,5', 1250.5, 1250.5],
  ['1.250,75', 1250.75, 1250.75],
  ['1,250.75', 1250.75, 1250.75],
  ['1,000,000', 1e6, 1e6],
  ['1’250', 1250, 1250],
  ['2½', 2.5, 2.5],
  ['2 1/2', 2.5, 2.5],
  ['¾', 0.75, 0.75],
])('%s is %d in English and %d in German', (text, english, german) => {
  expect([parseNumber(text, 'en-GB'), parseNumber(text, 'de')]).toEqual([english, german]);
});

test.each(['', ',', '-1', '1e3', '0x10', '1,2,3', '12 34', 'lots', '1/0', '2²', '9'.repeat(400)])(
  '"%.10s" is no number',
  (text) => expect(parseNumber(text)).toBeNull(),
);

test('a number reads back from its field unchanged', () => {
  for (const value of [0, 0.125, 1.125, 2.5, 1250, 1234567.891]) {
    expect(parseNumber(numberText(value))).toBe(value);
  }
});

test('only http and https are links', () => {
  expect(webAddress(' HTTP://seeds.example/a?b ')).toBe('HTTP://seeds.example/a?b');
  expect(webAddress('seeds.example/garlic')).toBe('https://seeds.example/garlic');
  for (const text of [
    'javascript:alert(1)',
    'data:text/html,a.b',
    'ftp://a.example',
    '//a.example',
    'https://',
    'a shop',
  ]) {
    expect(webAddress(text), text).toBeNull();
  }
});
