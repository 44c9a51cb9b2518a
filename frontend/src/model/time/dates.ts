// Arithmetic on calendar days, and how days and instants are written.

/** A calendar day, `YYYY-MM-DD`. It has no zone, so all arithmetic on it is done in UTC. */
export type Day = string;

export interface DayRange {
  from: Day;
  to: Day;
}

const DAY_MS = 86_400_000;

const toDay = (time: number): Day => new Date(time).toISOString().slice(0, 10);

export const addDays = (day: Day, days: number) => toDay(Date.parse(day) + days * DAY_MS);

export const earlierOf = (a: Day, b: Day) => (daysBetween(a, b) > 0 ? a : b);

export const yearOf = (day: Day) => Number(day.slice(0, 4));

export const daysBetween = (from: Day, to: Day) => (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** The first day of the month that is `months` after the month of `day`. */
export function monthStart(day: Day, months = 0): Day {
  const date = new Date(day);
  return toDay(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + months, 1));
}

export const RANGE_MONTHS = 18;

/** The stretch that the slider shows: some of the past, and a whole year ahead. */
export function rangeAround(day: Day): DayRange {
  const from = monthStart(day, -5);
  return { from, to: addDays(monthStart(from, RANGE_MONTHS), -1) };
}

export const inRange = (day: Day, range: DayRange) => range.from <= day && day <= range.to;

/** False also for a year that is still being typed, such as 0020. */
export const isPlausibleDay = (text: string) =>
  /^(19|2\d)\d\d-\d\d-\d\d$/.test(text) &&
  !Number.isNaN(Date.parse(text)) &&
  toDay(Date.parse(text)) === text;

/** Makes a function that writes days in the reader's language, whatever their time zone. */
export const dayFormatter = (options: Intl.DateTimeFormatOptions) => {
  const format = new Intl.DateTimeFormat(undefined, { ...options, timeZone: 'UTC' });
  return (day: Day) => format.format(new Date(day));
};

export const formatDay = dayFormatter({ dateStyle: 'medium' });
export const formatMonth = dayFormatter({ month: 'short' });
export const formatMonthAndYear = dayFormatter({ month: 'short', year: 'numeric' });

export const formatInstant = (instant: string) =>
  new Date(instant).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** By time zone. Making one is slow, and today is asked for at every change to the outbox. */
const dayFormats = new Map<string, Intl.DateTimeFormat>();

export function dayInZone(time: number, timeZone: string): Day {
  // Sweden writes days as YYYY-MM-DD.
  const format = dayFormats.get(timeZone) ?? new Intl.DateTimeFormat('sv-SE', { timeZone });
  dayFormats.set(timeZone, format);
  return format.format(time);
}

export const localTimeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;
