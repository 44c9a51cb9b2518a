import { expect, test } from 'vitest';
import { barsByMonth } from './series';

test('the months of several years are summed', () => {
  const total = (label: string, grams: number) => ({
    label,
    grams,
    id: null,
    count: 0,
    harvests: 1,
  });
  const summed = barsByMonth(
    [total('2024-03', 5), total('2025-03', 7), total('2025-12', 1)],
    'grams',
  );
  expect(summed.map(({ value }) => value)).toEqual([0, 0, 12, 0, 0, 0, 0, 0, 0, 0, 0, 1]);
});
