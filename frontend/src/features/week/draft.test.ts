import { expect, test } from 'vitest';
import { draftOf, patchOf, type TaskValues, valuesOf } from './draft';

test('a patch holds only what was edited, and null for what was taken away', () => {
  const task: TaskValues = {
    title: 'Water',
    notes: '',
    objectId: 3,
    dueOn: '2027-05-01',
    repeat: { unit: 'day', every: 2 },
  };
  const draft = draftOf(task);
  expect(patchOf(task, valuesOf(draft))).toEqual({});
  expect(patchOf(task, valuesOf({ ...draft, unit: 'never', objectId: null }))).toEqual({
    repeat: null,
    objectId: null,
  });
});
