import type { Repeat, Task, TaskUpdate } from '../../../api/tasks';
import { wholeNumber } from '../../../model/measure/wholeNumber';

export const REPEATS = {
  never: 'Never',
  day: 'Daily',
  week: 'Weekly',
  month: 'Monthly',
  year: 'Yearly',
};

export type TaskValues = Pick<Task, 'title' | 'notes' | 'objectId' | 'dueOn' | 'repeat'>;

/** A task as its form holds it. */
export interface TaskDraft extends Omit<TaskValues, 'repeat'> {
  unit: Repeat['unit'] | 'never';
  every: string;
  until: string;
}

export const draftOf = ({ title, notes, objectId, dueOn, repeat }: TaskValues): TaskDraft => ({
  title,
  notes,
  objectId,
  dueOn,
  unit: repeat?.unit ?? 'never',
  every: String(repeat?.every ?? 1),
  until: repeat?.until ?? '',
});

export const everyOf = (draft: TaskDraft) => wholeNumber(draft.every, 366);

export function valuesOf(draft: TaskDraft): TaskValues {
  const { title, notes, objectId, dueOn, unit } = draft;
  const [every, until] = [everyOf(draft).value ?? 1, draft.until || null];
  return {
    title,
    notes,
    objectId,
    dueOn,
    repeat: unit === 'never' ? null : { every, unit, until },
  };
}

/** Only what was edited, so that a save doesn't overwrite someone else's change to the rest. */
export function taskUpdate(task: TaskValues, values: TaskValues): TaskUpdate {
  const before = valuesOf(draftOf(task));
  const edited = ([name, value]: [string, unknown]) =>
    JSON.stringify(before[name as keyof TaskValues]) !== JSON.stringify(value);
  return Object.fromEntries(Object.entries(values).filter(edited));
}
