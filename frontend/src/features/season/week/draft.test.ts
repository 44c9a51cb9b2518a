import { expect, test } from 'vitest';
import { draftOf, type TaskValues, taskUpdate, valuesOf } from './draft';

test('a patch holds only what was edited, and null for what was taken away', () => {
  const task: TaskValues = {
    title: 'Water',
    notes: '',
    objectId: 3,
    dueOn: '2027-05-01',
    repeat: { unit: 'day', every: 2 },
  };
  const draft = draftOf(task);
  expect(taskUpdate(task, valuesOf(draft))).toEqual({});
  expect(taskUpdate(task, valuesOf({ ...draft, unit: 'never', objectId: null }))).toEqual({
    repeat: null,
    objectId: null,
  });
});
