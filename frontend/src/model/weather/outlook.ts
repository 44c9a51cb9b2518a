// What is still true of the server's last answer about the weather. With no signal, that answer may be days old.
import type { Units } from '../../api/types';
import type { Weather, WeatherAlert } from '../../api/weather';
import { formatTemperature } from '../measure/temperatures';
import { addDays, type Day, dayFormatter, dayInZone } from '../time/dates';

const HOUR_MS = 3_600_000;
const OLD_AFTER_MS = 12 * HOUR_MS;
/** A night ends at 9 in the morning, as it does for the server. */
const MORNING_TO_MIDNIGHT_MS = 15 * HOUR_MS;

const formatWeekday = dayFormatter({ weekday: 'long' });

/** The server's title, without words such as "tonight". */
function lastingTitle({ date, details }: WeatherAlert, units: Units): string {
  switch (details.kind) {
    case 'frost': {
      const night = `on ${formatWeekday(addDays(date, -1))} night`;
      if (details.lowC <= 0) {
        return `Frost ${night}, down to ${formatTemperature(details.lowC, units)}`;
      }
      const low = formatTemperature(details.groundLowC, units);
      return `Ground frost ${night}, down to ${low} at the ground`;
    }
    case 'heat':
      return `Heat on ${formatWeekday(date)}, up to ${formatTemperature(details.highC, units)}`;
    case 'dry':
      return `Dry soil on ${formatWeekday(date)}`;
  }
}

/**
 * The answer as it stands at `now`. Only what has passed since the answer is dropped: the server
 * goes by the clock at the garden's place, which need not be the garden's time zone.
 */
export function outlookAt(
  answer: Weather,
  now: number,
  { timeZone, units }: { timeZone: string; units: Units },
): Weather {
  if (answer.fetchedAt === null) return answer;
  const fetchedAt = Date.parse(answer.fetchedAt);
  const answeredAt = fetchedAt + (answer.ageSeconds ?? 0) * 1000;
  const ageMs = Math.max(now, answeredAt) - fetchedAt;
  let { days, alerts, taskWarnings } = answer;

  const nextMorning = dayInZone(now + MORNING_TO_MIDNIGHT_MS, timeZone);
  if (dayInZone(answeredAt + MORNING_TO_MIDNIGHT_MS, timeZone) < nextMorning) {
    alerts = alerts.filter(({ kind, date }) => kind !== 'frost' || date >= nextMorning);
  }
  const today = dayInZone(now, timeZone);
  if (dayInZone(answeredAt, timeZone) < today) {
    days = days.filter(({ date }) => date >= today);
    alerts = alerts.filter(({ date }) => date >= today);
    alerts = alerts.map((alert) => ({ ...alert, title: lastingTitle(alert, units) }));
    taskWarnings = taskWarnings.filter(({ firstGoodDay }) =>
      firstGoodDay === null ? days.length > 0 : firstGoodDay > today,
    );
  }

  const status = ageMs > OLD_AFTER_MS ? 'old' : answer.status;
  return { ...answer, status, days, alerts, taskWarnings, ageSeconds: Math.floor(ageMs / 1000) };
}

/** The alerts that the plan shows on a day: today it shows them all, and then each until its own day. */
export function alertsShownOn(alerts: WeatherAlert[], day: Day, today: Day): WeatherAlert[] {
  return alerts.filter(({ date }) => day === today || (today < day && day <= date));
}
