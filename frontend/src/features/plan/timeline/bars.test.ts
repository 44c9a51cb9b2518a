import { expect, test } from 'vitest';
import { type CropDates, cropsByObject } from '../../../model/plan/crops';
import { planWith } from '../../../model/plan/testPlans';
import { changedDates, dragged, endOf, inLanes } from './bars';
import { frostSeasons } from './frost';

const dates = (plantedOn: string, removedOn: string | null, more = {}): CropDates => ({
  plantedOn,
  removedOn,
  sownOn: null,
  expectedEndOn: null,
  ...more,
});

const leeks = dates('2027-05-01', '2027-06-01', { sownOn: '2027-04-20' });

test.each([
  ['whole', 10, { sownOn: '2027-04-30', plantedOn: '2027-05-11', removedOn: '2027-06-11' }],
  ['start', 10, { plantedOn: '2027-05-11' }],
  ['start', 400, { plantedOn: '2027-05-31' }],
  ['start', -20, { sownOn: '2027-04-11', plantedOn: '2027-04-11' }],
  ['end', 30, { removedOn: '2027-07-01' }],
  ['end', -400, { removedOn: '2027-05-02' }],
  ['end', 0, null],
] as const)('dragging the %s by %i days changes %j', (grip, days, changes) => {
  expect(changedDates(leeks, dragged(leeks, grip, days, '2027-06-01'))).toEqual(changes);
});

test('a crop with no end gets one only when its end is dragged', () => {
  const open = dates('2027-05-01', null, { expectedEndOn: '2027-08-01' });
  expect(dragged(open, 'whole', 1, '2027-08-01')).toMatchObject({
    removedOn: null,
    expectedEndOn: '2027-08-02',
  });
  expect(dragged(open, 'end', 1, '2027-08-01').removedOn).toBe('2027-08-02');
});

test('an annual that was never cleared runs until today, and a perennial runs on', () => {
  const overdue = dates('2027-05-01', null, { expectedEndOn: '2027-08-01' });
  expect(endOf(overdue, '2027-09-09')).toBe('2027-09-09');
  expect(endOf(dates('1998-03-01', null), '2027-09-09')).toBeNull();
});

test('a crop that follows another shares its lane, and one beside it takes the next', () => {
  const crops = [
    dates('2025-01-01', '2027-01-01'),
    dates('2026-11-01', '2027-03-20'),
    dates('2027-02-01', null),
    dates('2027-03-20', '2027-06-01'),
    dates('2028-01-01', null),
  ];
  const placed = inLanes(crops, { from: '2027-01-01', to: '2027-12-31' }, '2027-01-10');
  expect(placed.map(({ crop, lane }) => [crops.indexOf(crop), lane])).toEqual([
    [1, 0],
    [2, 1],
    [3, 0],
  ]);
});

test('plantings of one plant with the same dates are one crop', () => {
  const plan = planWith(
    [{ id: 1 }],
    [
      { plantedOn: '2027-05-01', count: 3 },
      { plantedOn: '2027-04-01', count: 1 },
      { plantedOn: '2027-05-01', count: 4 },
      { plantedOn: '2027-05-01', count: 9, plantId: 2 },
    ],
  );
  expect(cropsByObject(plan).get(1)).toMatchObject([
    { plantingIds: [2], count: 1 },
    { plantingIds: [1, 3], count: 7 },
    { plantingIds: [4], count: 9 },
  ]);
});

test('frost spans the new year in the north, the middle of it in the south, and may be unknown', () => {
  const year = { from: '2027-01-01', to: '2027-12-31' };
  expect(frostSeasons({ lastFrost: '04-20', firstFrost: '10-15' }, year)).toEqual([
    { from: '2026-10-15', to: '2027-04-20' },
    { from: '2027-10-15', to: '2028-04-20' },
  ]);
  expect(frostSeasons({ lastFrost: '09-20', firstFrost: '05-10' }, year)).toEqual([
    { from: '2027-05-10', to: '2027-09-20' },
  ]);
  expect(frostSeasons({ lastFrost: null, firstFrost: null }, year)).toEqual([]);
});
