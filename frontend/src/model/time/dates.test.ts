import { afterEach, expect, test, vi } from 'vitest';
import { addDays, daysBetween, inRange, isPlausibleDay, rangeAround } from './dates';

afterEach(() => {
  vi.unstubAllEnvs();
});

test('counts days across a leap day and a change of clocks', () => {
  expect(addDays('2028-02-28', 2)).toBe('2028-03-01');
  expect(addDays('2027-01-01', -1)).toBe('2026-12-31');
  expect(daysBetween('2027-03-01', '2027-04-01')).toBe(31);
});

test.each(['America/Los_Angeles', 'Pacific/Auckland'])('1 March is 1 March in %s', async (zone) => {
  vi.stubEnv('TZ', zone);
  vi.resetModules();
  const { formatDay, monthStart } = await import('./dates');
  const noon = new Date(2027, 2, 1, 12);
  expect(formatDay('2027-03-01')).toBe(noon.toLocaleDateString(undefined, { dateStyle: 'medium' }));
  expect(monthStart('2027-03-01')).toBe('2027-03-01');
});

test('the range is whole months, and reaches a year ahead', () => {
  const range = rangeAround('2026-12-31');
  expect(range).toEqual({ from: '2026-07-01', to: '2027-12-31' });
  expect(inRange('2027-12-31', range)).toBe(true);
  expect(inRange('2026-06-30', range)).toBe(false);
});

test('a half-typed or impossible date is not a day', () => {
  expect(isPlausibleDay('1998-04-01')).toBe(true);
  expect(['', '0020-04-01', '2027-02-30', '2027-13-01'].filter(isPlausibleDay)).toEqual([]);
});
