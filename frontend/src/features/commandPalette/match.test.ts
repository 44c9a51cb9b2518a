import { expect, test } from 'vitest';
import { match } from './match';

test('a name that starts with the search comes first', () => {
  expect(match('Goal Loop', 'goal ')).toBeGreaterThan(match('Stop Goal Loop', 'goal '));
});

test('words match in any order, and in keywords', () => {
  expect(match('Stop Goal Loop', 'LOOP cancel', ['cancel'])).toBeGreaterThan(0);
});

test('scattered letters find nothing, so Enter can’t run a surprise', () => {
  expect(match('Sign out', 'sot')).toBe(0);
});
