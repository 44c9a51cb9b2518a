import { expect, test } from 'vitest';
import type { Plan } from '../../api/types';
import { FOOT } from '../../api/units';
import { freeSpot } from './freeSpot';
import { planWith } from './testPlans';

test('in a garden of feet, a new bed lands on whole inches', () => {
  const garden = { name: 'Yard', widthCm: 20 * FOOT, heightCm: 20 * FOOT, units: 'imperial' };
  const plan = { ...planWith([], []), garden } as Plan;
  const { x, y } = freeSpot(plan, 'bed', { width: 8 * FOOT, height: 4 * FOOT });
  expect(x / FOOT).toBeCloseTo(5.5);
  expect(y / FOOT).toBeCloseTo(3.5);
});
