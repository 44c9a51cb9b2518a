// The forecast as a gardener reads it: each day with the night that follows it.
import type { Units } from '../../../api/types';
import type { Weather, WeatherDay } from '../../../api/weather';
import { addDays } from '../../../model/time/dates';
import { counted } from '../../../ui/words';

const MM_PER_INCH = 25.4;

export interface DayAndNight extends Pick<WeatherDay, 'date' | 'sky' | 'highC' | 'rainMm'> {
  nightLowC: number | null;
  /** The air freezes, or the ground does and that would harm something. */
  hasFrost: boolean;
}

/** The server gives each day the night before it. But "Thursday night" is the one after Thursday. */
export function daysAndNights({ days, alerts }: Pick<Weather, 'days' | 'alerts'>): DayAndNight[] {
  return days.map(({ date, sky, highC, rainMm }) => {
    const morning = addDays(date, 1);
    const nightLowC = days.find((day) => day.date === morning)?.lowC ?? null;
    const hasAlert = alerts.some((alert) => alert.kind === 'frost' && alert.date === morning);
    const hasFrost = hasAlert || (nightLowC !== null && nightLowC <= 0);
    return { date, sky, highC, rainMm, nightLowC, hasFrost };
  });
}

/** Whether a figure that an alert depends on is missing. The last day's night is always beyond the forecast. */
export function hasGaps(days: DayAndNight[]): boolean {
  if (days.length < 2) return true;
  if (days.some(({ highC, rainMm }) => highC === null || rainMm === null)) return true;
  return days.slice(0, -1).some(({ nightLowC }) => nightLowC === null);
}

export const RAIN_UNITS: Record<Units, string> = { metric: 'mm', imperial: 'inches' };

/** With no unit. A shower too light to round up is still not a dry day. */
export function rainFigure(mm: number, units: Units): string {
  if (mm === 0) return '0';
  if (units === 'metric') return mm < 0.5 ? '<1' : mm.toFixed(0);
  const inches = mm / MM_PER_INCH;
  return inches < 0.05 ? '<.1' : inches.toFixed(1);
}

/** Such as "just now" or "3 hours ago". */
export function ageInWords(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (minutes < 1) return 'just now';
  if (hours < 1) return `${counted(minutes, 'minute')} ago`;
  if (hours < 48) return `${counted(hours, 'hour')} ago`;
  return `${counted(Math.floor(hours / 24), 'day')} ago`;
}
