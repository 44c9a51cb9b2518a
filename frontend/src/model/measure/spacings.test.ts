import { expect, test } from 'vitest';
import { parseLength } from './lengths';
import { formatSpacing } from './spacings';

test.each(['0.75 in', '2.2 in', '17.5 in', '35 in', '3 ft 11 in'])('%s stays as typed', (typed) => {
  const cm = parseLength(typed, 'imperial', 'spacing') ?? 0;
  expect(formatSpacing(cm, 'imperial')).toBe(typed);
});
