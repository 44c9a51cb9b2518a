import { expect, test } from 'vitest';
import { clockTime, formatHours, sunInWords } from './words';

test('the sun is placed by the compass, from midnight to midnight', () => {
  expect(sunInWords({ zenithDeg: 50.11, azimuthDeg: 194.34 })).toBe(
    'The sun is 40° up, in the south.',
  );
  expect(sunInWords({ zenithDeg: 89.8, azimuthDeg: 359 })).toBe(
    'The sun is on the horizon, in the north.',
  );
  expect(sunInWords({ zenithDeg: 0.4, azimuthDeg: 80 })).toBe('The sun is overhead.');
  expect(sunInWords({ zenithDeg: 95, azimuthDeg: 0 })).toBe('The sun is down.');
  expect([0, 1425].map(clockTime)).toEqual(['00:00', '23:45']);
  expect(formatHours(1.02)).toBe('1 hour');
});
