import { expect, test } from 'vitest';
import type { Weather, WeatherAlert, WeatherDay } from '../../api/weather';
import { alertsShownOn, outlookAt } from './outlook';

const LONDON = { timeZone: 'Europe/London', units: 'metric' } as const;

const day = (date: string): WeatherDay => ({
  date,
  lowC: 4,
  groundLowC: 2,
  highC: 12,
  rainMm: 0,
  evaporationMm: 2,
  sky: 'clear',
});

const frost = (date: string, title: string): WeatherAlert => ({
  kind: 'frost',
  date,
  plantingIds: [1],
  details: { kind: 'frost', lowC: -1.5, groundLowC: -4 },
  title,
  message: 'Cover Basil in Long bed.',
});

/** Answered at noon on Wednesday 5 May, from a forecast of an hour before. */
const answer: Weather = {
  status: 'fresh',
  fetchedAt: '2027-05-05T10:00:00Z',
  ageSeconds: 3600,
  problem: null,
  days: ['2027-05-05', '2027-05-06', '2027-05-07'].map(day),
  alerts: [frost('2027-05-06', 'Frost tonight'), frost('2027-05-07', 'Frost on Thursday night')],
  taskWarnings: [
    { key: 'sow-1', plantingIds: [1], reason: 'frost', firstGoodDay: '2027-05-07', message: '' },
  ],
};

const at = (instant: string) => outlookAt(answer, Date.parse(instant), LONDON);

test('an answer of today keeps its words, and is old after twelve hours', () => {
  expect(at('2027-05-05T22:00:00Z')).toEqual({ ...answer, ageSeconds: 12 * 3600 });
  expect(at('2027-05-05T22:00:01Z').status).toBe('old');
});

test('a clock that is behind does not make a forecast younger', () => {
  expect(at('2027-05-01T00:00:00Z')).toEqual(answer);
});

test('after midnight yesterday is gone, and no title says "tonight"', () => {
  const { days, alerts } = at('2027-05-05T23:30:00Z');
  expect(days.map(({ date }) => date)).toEqual(['2027-05-06', '2027-05-07']);
  expect(alerts[0]?.title).toBe('Frost on Wednesday night, down to −2 °C');
});

test('a frost is over at nine in the morning', () => {
  expect(at('2027-05-06T07:59:00Z').alerts).toHaveLength(2);
  expect(at('2027-05-06T08:00:00Z').alerts).toMatchObject([{ date: '2027-05-07' }]);
});

test('a task need not wait once its first good day has come', () => {
  expect(at('2027-05-06T12:00:00Z').taskWarnings).toHaveLength(1);
  expect(at('2027-05-07T12:00:00Z').taskWarnings).toEqual([]);
});

test('a forecast that has run out is old and empty', () => {
  expect(at('2027-06-01T00:00:00Z')).toMatchObject({ status: 'old', days: [], alerts: [] });
});

test('a new answer is believed, though the garden’s time zone is a day ahead of its place', () => {
  const ahead = { ...LONDON, timeZone: 'Pacific/Kiritimati' };
  expect(outlookAt(answer, Date.parse('2027-05-05T11:00:00Z'), ahead)).toEqual(answer);
});

test('the plan shows an alert from today until its day', () => {
  const shownOn = (date: string) => alertsShownOn(answer.alerts, date, '2027-05-05').length;
  expect(['04', '05', '06', '07', '08'].map((date) => shownOn(`2027-05-${date}`))).toEqual([
    0, 2, 2, 1, 0,
  ]);
});
