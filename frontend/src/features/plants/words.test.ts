import { expect, test } from 'vitest';
import { parseWeeks, windowInWords } from './words';

test.each([
  ['-8 to -6', '6 to 8 weeks before the frost'],
  ['2-4', '2 to 4 weeks after the frost'],
  ['2 to −4', 'From 4 weeks before the frost to 2 weeks after'],
  ['-2..0', 'Up to 2 weeks before the frost'],
  ['0 to 1', 'Up to 1 week after the frost'],
  ['-1', '1 week before the frost'],
  ['0', 'Around the frost'],
])('the weeks %s read "%s"', (text, words) => {
  const weeks = parseWeeks(text);
  expect(weeks && windowInWords(weeks, 'the frost')).toBe(words);
});

test('a month is no span of weeks', () => expect(parseWeeks('March')).toBeNull());
