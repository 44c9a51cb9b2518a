import { expect, test } from 'vitest';
import type { Conflict } from '../../api/types';
import { whatStayed } from './conflicts';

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
