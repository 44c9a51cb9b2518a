import { expect, test } from 'vitest';
import { parseLength } from './lengths';
import { formatSpacing } from './spacings';

test.each([
  [0.5, '0.25 in'],
  [2.5, '1 in'],
  [4, '1.5 in'],
  [8, '3 in'],
  [30, '12 in'],
  [35, '14 in'],
  [45, '18 in'],
  [90, '36 in'],
  [120, '4 ft'],
  [400, '13 ft'],
])('%d cm is %s to a gardener who thinks in feet', (cm, words) => {
  expect(formatSpacing(cm, 'imperial')).toBe(words);
});

test.each(['0.75 in', '2.2 in', '17.5 in', '35 in', '3 ft 11 in'])('%s stays as typed', (typed) => {
  const cm = parseLength(typed, 'imperial', 'spacing') ?? 0;
  expect(formatSpacing(cm, 'imperial')).toBe(typed);
});

test('centimetres are not rounded', () => {
  expect(formatSpacing(45.72, 'metric')).toBe('45.7 cm');
});
