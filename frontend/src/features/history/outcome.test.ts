import { expect, test } from 'vitest';
import type { Conflict } from '../../api/types';
import { inBrief, whatStayed } from './outcome';

const conflict = (kind: Conflict['kind'], message: string): Conflict => ({
  kind,
  message,
  entity: 'planting',
  entityId: 1,
  field: null,
});

test('Skip leaves every conflict, and Overwrite only what can’t be put back', () => {
  const conflicts = [
    conflict('changed', 'Renamed.'),
    conflict('changed', 'Renamed.'),
    conflict('missing', 'Gone.'),
    conflict('replanted', 'Taken.'),
    conflict('invalid', 'Too late.'),
  ];
  expect(whatStayed(conflicts, 'skip')).toEqual(['Renamed.', 'Gone.', 'Taken.', 'Too late.']);
  expect(whatStayed(conflicts, 'overwrite')).toEqual(['Gone.', 'Too late.']);
});

test('a long list of what stayed is cut short, and counted', () => {
  expect(inBrief(['One.', 'Two.'])).toBe('One. Two.');
  expect(inBrief(['One.', 'Two.', 'Three.', 'Four.'])).toBe('One. Two. 2 more things stayed too.');
});
