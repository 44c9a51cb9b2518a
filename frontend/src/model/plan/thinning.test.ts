import { expect, test } from 'vitest';
import { thinned } from './thinning';

/** A 120 × 60 cm patch, laid out 5 cm apart. */
const radishes = Array.from({ length: 24 * 12 }, (_, n) => [(n % 24) * 5, Math.floor(n / 24) * 5]);

test('a patch that has room is left alone', () => {
  expect(thinned({ points: radishes, spacingCm: 5 })).toBeNull();
  expect(thinned({ points: radishes, spacingCm: 5.5 })).toBeNull();
});

test('at a wider spacing, the plants that stay are that far apart and clear of the edge', () => {
  const points = thinned({ points: radishes, spacingCm: 30 });
  expect(points?.join(' ')).toBe('15,15 45,15 75,15 100,35');
});

test('a row stays a row', () => {
  const points = radishes.slice(0, 24);
  expect(thinned({ points, spacingCm: 40 })?.join(' ')).toBe('20,0 60,0');
});
