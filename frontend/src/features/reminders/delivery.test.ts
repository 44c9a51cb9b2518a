import { expect, test } from 'vitest';
import type { Reminders } from '../../api/reminders';
import { delivery, withAChannel } from './delivery';

const OFF: Reminders = {
  weekly: false,
  weekday: 'friday',
  hour: 8,
  alerts: false,
  email: false,
  ntfy: false,
};
const BOTH = { email: true, ntfy: true };
const PHONE_ONLY = { email: false, ntfy: true };

test('the first thing chosen comes by email, if email can reach the user', () => {
  expect(withAChannel({ weekly: true }, OFF, BOTH)).toEqual({ weekly: true, email: true });
  expect(withAChannel({ weekly: true }, OFF, PHONE_ONLY)).toEqual({ weekly: true });
  expect(withAChannel({ alerts: true }, { ...OFF, ntfy: true }, BOTH)).toEqual({ alerts: true });
  expect(withAChannel({ weekly: false }, OFF, BOTH)).toEqual({ weekly: false });
});

test('email to an address that is no longer confirmed is no channel', () => {
  expect(delivery({ ...OFF, weekly: true, email: true }, PHONE_ONLY, true).state).toBe('stuck');
});

test('alerts are promised only with a forecast', () => {
  const chosen = { ...OFF, alerts: true, email: true, ntfy: true };
  expect(delivery(chosen, BOTH, false).state).toBe('stuck');
  expect(delivery({ ...chosen, weekly: true }, BOTH, false).text).toBe(
    'You get a weekly list, by email and on your phone.',
  );
  expect(delivery(chosen, PHONE_ONLY, true).text).toBe('You get weather alerts, on your phone.');
});
