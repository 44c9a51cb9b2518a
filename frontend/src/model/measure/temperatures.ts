// Reads and writes temperatures in a garden's units. They are held in °C.
import type { Units } from '../../api/types';
import { parseSignedNumber } from './numbers';

export const DEGREES: Record<Units, string> = { metric: '°C', imperial: '°F' };

export const degreesIn = (celsius: number, units: Units) =>
  units === 'metric' ? celsius : celsius * 1.8 + 32;

/** With no unit. A half rounds away from zero, as it does in the server's sentences. */
export function wholeDegrees(celsius: number, units: Units): string {
  const degrees = degreesIn(celsius, units);
  const size = Math.round(Math.abs(degrees));
  return degrees < 0 && size > 0 ? `−${size}` : String(size);
}

export const formatTemperature = (celsius: number, units: Units) =>
  `${wholeDegrees(celsius, units)} ${DEGREES[units]}`;

/** Reads `-3`, `4,5` or `41 °F` as °C, or gives null. A number alone is in `units`. */
export function parseTemperature(input: string, units: Units): number | null {
  const [, number = '', scale] = /^(.*?)\s*[°º]?\s*([CF])?$/.exec(input.trim().toUpperCase()) ?? [];
  const degrees = parseSignedNumber(number);
  if (degrees === null) return null;
  const isFahrenheit = scale ? scale === 'F' : units === 'imperial';
  return isFahrenheit ? Number(((degrees - 32) / 1.8).toFixed(2)) : degrees;
}
