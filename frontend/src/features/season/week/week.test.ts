import { expect, test } from 'vitest';
import { formatDayAndMonth as short } from '../../../model/time/spans';
import { repeatText, weekOf, weeksTo, whatMoved } from './week';

test('weeks count from today, over a leap day and into the past', () => {
  expect(weekOf('2028-02-25', 0)).toEqual({ from: '2028-02-25', to: '2028-03-02' });
  expect(weekOf('2028-01-03', -1)).toEqual({ from: '2027-12-27', to: '2028-01-02' });
  const days = ['2028-02-24', '2028-03-02', '2028-03-03'];
  expect(days.map((day) => weeksTo('2028-02-25', day))).toEqual([-1, 0, 1]);
});

test('a repeat reads as it is said', () => {
  expect(repeatText({ every: 1, unit: 'week' })).toBe('Every week');
  expect(repeatText({ every: 3, unit: 'day' })).toBe('Every 3 days');
});

const planned = { plantedOn: '2027-05-01', removedOn: null, expectedEndOn: '2027-09-01' };

test('a late sowing indoors says when planting out and the end now are', () => {
  const after = { ...planned, plantedOn: '2027-05-06', expectedEndOn: '2027-09-06' };
  expect(whatMoved('sow', '2027-03-20', planned, after)).toBe(
    `Planting out is now 5 days later, on ${short('2027-05-06')}, and it ends on ${short('2027-09-06')}.`,
  );
});

test('an early planting out leaves a fixed end alone, and one on time moves nothing', () => {
  const fixed = { ...planned, removedOn: '2027-10-01' };
  expect(whatMoved('transplant', '2027-04-30', fixed, { ...fixed, plantedOn: '2027-04-30' })).toBe(
    'The crop is now 1 day earlier.',
  );
  expect(whatMoved('transplant', '2027-05-01', planned, planned)).toBe('');
});
