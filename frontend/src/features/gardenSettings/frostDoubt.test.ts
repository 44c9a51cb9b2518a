import { expect, test } from 'vitest';
import { frostDoubt } from './frostDoubt';

const doubt = (lastFrost: string, firstFrost: string, place: string | number) =>
  frostDoubt(
    {
      lastFrost,
      firstFrost,
      latitude: typeof place === 'number' ? place : null,
      timeZone: typeof place === 'string' ? place : 'Europe/London',
    },
    'Africa/Johannesburg',
  );

test.each([
  ['04-15', '10-20', 'Europe/London'],
  ['02-29', '01-05', 'America/Phoenix'],
  ['06-20', '08-15', 64.8],
  ['09-20', '05-10', 'Pacific/Auckland'],
  ['09-20', '05-10', 'America/Buenos_Aires'],
  ['09-20', '05-10', -33.9],
  ['09-20', '05-10', 'UTC'],
])('frosts on %s and %s are believed at %s', (last, first, place) => {
  expect(doubt(last, first, place)).toBeNull();
});

test.each([
  ['10-20', '04-15', 'Europe/London', /time zone is in the northern/, true],
  ['04-15', '10-20', 'Australia/Hobart', /time zone is in the southern/, true],
  ['04-15', '10-20', -33.9, /latitude is in the southern/, true],
  ['04-15', '10-20', 'UTC', /your time zone is in the southern/, true],
  ['04-15', '06-15', 51.5, /frost in midsummer/, false],
  ['04-15', '04-25', 'UTC', /only 10 days to grow in/, false],
  ['04-15', '04-10', 'UTC', /frost on only 5 days/, false],
])('frosts on %s and %s are questioned at %s', (last, first, place, words, swappable) => {
  expect(doubt(last, first, place)).toEqual({ question: expect.stringMatching(words), swappable });
});
