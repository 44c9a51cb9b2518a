import { expect, test } from 'vitest';
import { nearestSeason, nextPlantings, plantedSeasons } from './seasons';
import { garlicThenCucumbers, planWith } from './testPlans';

const seasons = plantedSeasons(
  planWith(
    [{ id: 1 }],
    [
      { plantedOn: '2020-04-01', removedOn: '2020-09-01' },
      { plantedOn: '2020-05-01', expectedEndOn: '2020-07-01' },
      { plantedOn: '2020-07-01' },
      { plantedOn: '2027-05-10' },
    ],
  ).plantings,
);

test('a year is shown on the first day when most of its crops stand together', () => {
  expect(seasons).toEqual([
    { year: '2027', plantings: 1, fullest: '2027-05-10' },
    { year: '2020', plantings: 3, fullest: '2020-05-01' },
  ]);
});

test('a bare day points to the nearest year, past or planned', () => {
  expect(nearestSeason(seasons, '2026-12-25')?.year).toBe('2027');
  expect(nearestSeason(seasons, '2022-01-01')?.year).toBe('2020');
  expect(nearestSeason([], '2022-01-01')).toBeUndefined();
});

test.each([
  ['2026-10-14', '2026-10-15'],
  ['2026-10-15', '2027-05-20'],
  ['2027-05-20', undefined],
])('after %s the bed is next planted on %s', (day, next) => {
  expect(nextPlantings(garlicThenCucumbers.plantings, day).get(1)).toBe(next);
});
