import { expect, test } from 'vitest';
import type { SowingWindow } from '../../api/season';
import { nextPlantingDay } from './inSeason';

const windows = [
  { kind: 'sowAutumn', from: '2027-09-01', to: '2027-09-20', lastOn: null },
  { kind: 'sowIndoors', from: '2027-03-01', to: '2027-03-15', lastOn: null },
  { kind: 'transplant', from: '2027-05-02', to: '2027-05-16', lastOn: '2027-07-20' },
] as SowingWindow[];

test.each([
  ['2026-12-25', '2027-05-02'],
  ['2027-03-05', '2027-05-02'],
  ['2027-07-20', '2027-07-20'],
  ['2027-07-21', '2027-09-01'],
  ['2027-09-21', undefined],
])('from %s it can next go in the ground on %s', (day, next) => {
  expect(nextPlantingDay(windows, day)).toBe(next);
});
