// The sun's place, the time of day and hours of sun, in words.
import type { SunPosition } from '../../../api/sun';
import { counted } from '../../../ui/words';

const COMPASS_POINTS = [
  'north',
  'north-east',
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
];

/** Minutes since midnight as `HH:MM`. */
export const clockTime = (minutes: number) =>
  new Date(minutes * 60_000).toISOString().slice(11, 16);

export const formatHours = (hours: number) => counted(Math.round(hours * 10) / 10, 'hour');

export const isUp = (sun: SunPosition | null): sun is SunPosition =>
  sun !== null && sun.zenithDeg < 90;

export function sunInWords(sun: SunPosition | null): string {
  if (!isUp(sun)) return 'The sun is down.';
  const height = Math.round(90 - sun.zenithDeg);
  const point = COMPASS_POINTS[Math.round(sun.azimuthDeg / 45) % COMPASS_POINTS.length];
  if (height >= 88) return 'The sun is overhead.';
  return height < 1
    ? `The sun is on the horizon, in the ${point}.`
    : `The sun is ${height}° up, in the ${point}.`;
}

/** A note for a day on which the sun never rises or never sets, and null for any other. */
export function polarDay(daylightHours: number | null | undefined): string | null {
  if (daylightHours === 0) return 'Polar night: the sun doesn’t rise on this day.';
  return daylightHours === 24 ? 'Midnight sun: it doesn’t set on this day.' : null;
}
