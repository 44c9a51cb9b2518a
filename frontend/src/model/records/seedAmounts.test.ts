import { expect, test } from 'vitest';
import type { SeedLot } from '../../api/seeds';
import { defaultLot } from './seedAmounts';

const lot = (id: number, packedYear: number | null, more: Partial<SeedLot> = {}) =>
  ({ id, packedYear, plantId: 1, old: false, plantsLeft: 10, ...more }) as SeedLot;

test('the oldest good seed is used first, undated seed after it, and old seed last', () => {
  const useless = [lot(5, 2024, { plantsLeft: 0 }), lot(6, 2024, { plantId: 2 })];
  const inOrder = [lot(4, 2025), lot(3, 2026), lot(2, null), lot(1, 2015, { old: true })];
  const chosen = [0, 1, 2, 3, 4].map(
    (used) => defaultLot([...useless, ...inOrder.slice(used).reverse()], 1)?.id,
  );
  expect(chosen).toEqual([4, 3, 2, 1, undefined]);
});
