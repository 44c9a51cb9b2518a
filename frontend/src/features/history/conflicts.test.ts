import { expect, test } from 'vitest';
import type { Conflict } from '../../api/types';
import { canOverwrite, whatStayed } from './conflicts';

const conflict = (kind: Conflict['kind'], message: string, leftOut: boolean): Conflict => ({
  kind,
  message,
  details: { kind: 'plainText', text: message },
  leftOut,
  entity: 'planting',
  entityId: 1,
  field: null,
});

const conflicts = [
  conflict('changed', 'Renamed.', true),
  conflict('changed', 'Renamed.', true),
  conflict('missing', 'Gone.', true),
  conflict('replanted', 'Taken.', false),
  conflict('invalid', 'Too late.', true),
];

test('what stayed is each conflict that was left out, said once', () => {
  expect(whatStayed(conflicts)).toEqual(['Renamed.', 'Gone.', 'Too late.']);
});

test('a row that is gone, or would break a rule, can’t be overwritten', () => {
  expect(conflicts.map(canOverwrite)).toEqual([true, true, false, true, false]);
});
