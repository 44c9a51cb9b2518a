import { expect, test } from 'vitest';
import { failureReason } from './failures';

test('a known code is explained', () => {
  expect(failureReason('not_in_group', 'invite')).toMatch(/group/);
});

test.each(['<b>call us</b>', 'constructor', '__proto__'])('%s gets the general words', (code) => {
  expect(failureReason(code, 'invite')).toMatch(/^Something went wrong/);
});

test('someone with no account is told whether an invitation would help', () => {
  expect(failureReason('registration_closed', 'invite')).toMatch(/needs an invitation/);
  expect(failureReason('registration_closed', 'closed')).toMatch(/takes no new accounts/);
});
