import { expect, test } from 'vitest';
import { stayedInBrief } from './findings';

test('a long list of what stayed is cut short, and counted', () => {
  expect(stayedInBrief(['One.', 'Two.'])).toBe('One. Two.');
  expect(stayedInBrief(['One.', 'Two.', 'Three.', 'Four.'])).toBe(
    'One. Two. 2 more things stayed too.',
  );
});
