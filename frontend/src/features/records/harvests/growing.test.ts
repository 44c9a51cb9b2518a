import { expect, test } from 'vitest';
import { planWith } from '../../../model/plan/testPlans';
import { growingOn } from './growing';

const plan = planWith(
  [{ id: 1 }],
  [
    { plantId: 1, plantedOn: '2026-03-01', removedOn: '2026-10-01' },
    { plantId: 2, plantedOn: '2026-03-01' },
  ],
);

const orderAfter = (...days: string[]) =>
  growingOn(
    plan,
    '2026-07-20',
    days.map((harvestedOn) => ({ plantId: 2, harvestedOn })),
  ).map(({ plant }) => plant.name);

test('a crop that stands all year follows those that are ready', () => {
  expect(orderAfter()).toEqual(['Garlic', 'Cucumber']);
});

test('what was picked lately comes first, but not what was picked today or long ago', () => {
  expect(orderAfter('2026-07-15')).toEqual(['Cucumber', 'Garlic']);
  expect(orderAfter('2026-07-20', '2026-05-01')).toEqual(['Garlic', 'Cucumber']);
});

test('last year’s crop that nobody has cleared comes last', () => {
  const uncleared = planWith(
    [{ id: 1 }],
    [
      { plantId: 2, plantedOn: '2025-05-20', expectedEndOn: '2025-09-01' },
      { plantId: 1, plantedOn: '2025-10-15', expectedEndOn: '2026-07-10' },
    ],
  );
  const names = growingOn(uncleared, '2026-07-20').map(({ plant }) => plant.name);
  expect(names).toEqual(['Garlic', 'Cucumber']);
});
