import { expect, test } from 'vitest';
import type { WeatherDay } from '../../../api/weather';
import { ageInWords, daysAndNights, hasGaps, rainFigure } from './forecastDays';

const withLows = (...lows: (number | null)[]) => {
  const days = lows.map(
    (lowC, index): WeatherDay => ({
      date: `2027-05-0${index + 1}`,
      lowC,
      groundLowC: lowC,
      highC: 12,
      rainMm: 0,
      evaporationMm: 2,
      sky: 'clear',
    }),
  );
  return daysAndNights({ days, alerts: [] });
};

test('a day is shown with the night that follows it', () => {
  expect(withLows(5, -2, 3)).toMatchObject([
    { date: '2027-05-01', nightLowC: -2, hasFrost: true },
    { date: '2027-05-02', nightLowC: 3, hasFrost: false },
    { date: '2027-05-03', nightLowC: null, hasFrost: false },
  ]);
});

test('a night with no figure is a gap, but for the one beyond the forecast', () => {
  expect(hasGaps(withLows(5, 4, 3))).toBe(false);
  expect(hasGaps(withLows(5, null, 3))).toBe(true);
  expect(hasGaps(withLows(5))).toBe(true);
});

test('light rain is not written as none', () => {
  expect([0, 0.2, 12.6].map((mm) => rainFigure(mm, 'metric'))).toEqual(['0', '<1', '13']);
  expect([0, 1, 12.6].map((mm) => rainFigure(mm, 'imperial'))).toEqual(['0', '<.1', '0.5']);
});

test.each([
  [59, 'just now'],
  [60, '1 minute ago'],
  [13 * 3600, '13 hours ago'],
  [72 * 3600, '3 days ago'],
])('%i seconds is %s', (seconds, words) => {
  expect(ageInWords(seconds)).toBe(words);
});
