import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { fieldError } from '../../../api/errors';
import { createTask, deleteTask, type Task, updateTask } from '../../../api/tasks';
import { useGarden } from '../../../model/garden/useGarden';
import { formatDay } from '../../../model/time/dates';
import { useEdit } from '../../../model/writes/useEdit';
import { Button } from '../../../ui/Button';
import { Field, SelectField, TextField } from '../../../ui/Field';
import { Form } from '../../../ui/Form';
import { ErrorNotice } from '../../../ui/Notice';
import { PlaceField } from '../sowing/fields';
import {
  draftOf,
  everyOf,
  REPEATS,
  type TaskDraft,
  type TaskValues,
  taskUpdate,
  valuesOf,
} from './draft';

interface Props {
  start: TaskValues;
  taskId?: Task['id'];
  onClose: () => void;
}

export function TaskForm({ start, taskId, onClose }: Props) {
  const { garden, plan, today } = useGarden();
  const [draft, setDraft] = useState(() => draftOf(start));
  const save = useEdit(
    (values: TaskValues) =>
      taskId ? updateTask(taskId, taskUpdate(start, values)) : createTask(garden.id, values),
    {
      ownErrors: true,
      announce: ({ dueOn, repeat }) =>
        taskId ? 'Saved the task' : `Added a task ${repeat ? 'from' : 'for'} ${formatDay(dueOn)}`,
    },
  );
  const remove = useEdit(deleteTask, { ownErrors: true, announce: () => 'Deleted the task' });
  const repeats = draft.unit !== 'never';
  const every = everyOf(draft);

  function submit() {
    if (!repeats || !every.error) save.mutate(valuesOf(draft), { onSuccess: onClose });
  }
  const bound = <Name extends keyof TaskDraft>(name: Name) => ({
    value: draft[name],
    onValue: (value: TaskDraft[Name]) => setDraft({ ...draft, [name]: value }),
    error: fieldError(save.error, name),
  });
  const lines = (label: string, name: 'title' | 'notes', maxLength: number) => (
    <Field label={label} error={bound(name).error}>
      {(control) => (
        <textarea
          {...control}
          rows={name === 'title' ? Math.min(draft.title.split('\n').length, 4) : 2}
          required={name === 'title'}
          maxLength={maxLength}
          value={draft[name]}
          onChange={(event) => bound(name).onValue(event.target.value)}
          onKeyDown={(event) => {
            if (name !== 'title' || event.key !== 'Enter') return;
            if (event.shiftKey || event.nativeEvent.isComposing) return;
            event.preventDefault();
            event.currentTarget.form?.requestSubmit();
          }}
        />
      )}
    </Field>
  );
  const places = plan.objects.filter(
    ({ id, removedOn }) => id === start.objectId || !removedOn || removedOn > today,
  );
  const atField = [...Object.keys(draft), 'repeat.until'].some((name) =>
    fieldError(save.error, name),
  );

  return (
    <Form onSubmit={submit}>
      {lines('Task', 'title', 200)}
      <div className="pair">
        <TextField label={repeats ? 'First due' : 'Due'} type="date" required {...bound('dueOn')} />
        <PlaceField label="Where" none="Anywhere" places={places} {...bound('objectId')} />
        <SelectField label="Repeats" options={REPEATS} {...bound('unit')} />
        {repeats && (
          <>
            <TextField
              label={`Every how many ${draft.unit}s`}
              inputMode="numeric"
              required
              {...bound('every')}
              error={every.error}
            />
            <TextField
              label="Until"
              type="date"
              hint="Empty for no end"
              min={draft.dueOn}
              {...bound('until')}
              error={fieldError(save.error, 'repeat.until')}
            />
          </>
        )}
      </div>
      {lines('Notes', 'notes', 20_000)}
      <ErrorNotice error={remove.error ?? (atField ? null : save.error)} />
      <div className="row">
        {taskId && (
          <Button
            variant="danger"
            icon={Trash2}
            busy={remove.isPending}
            onClick={() => remove.mutate(taskId, { onSuccess: onClose })}
          >
            Delete
          </Button>
        )}
        <span className="grow" />
        <Button onClick={onClose}>Cancel</Button>
        <Button type="submit" variant="primary" busy={save.isPending}>
          {taskId ? 'Save' : 'Add task'}
        </Button>
      </div>
    </Form>
  );
}
