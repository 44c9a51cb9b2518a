import { expect, test } from 'vitest';
import { failureReason } from './failures';

test('a known code is explained', () => {
  expect(failureReason('not_in_group')).toMatch(/group/);
});

test.each(['<b>call us</b>', 'constructor', '__proto__'])('%s gets the general words', (code) => {
  expect(failureReason(code)).toMatch(/^Something went wrong/);
});
