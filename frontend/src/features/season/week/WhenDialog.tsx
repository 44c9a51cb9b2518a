import { useState } from 'react';
import { fieldError } from '../../../api/errors';
import type { Todo } from '../../../api/tasks';
import { useGarden } from '../../../model/garden/useGarden';
import { formatDayAndMonth, roughLength } from '../../../model/time/spans';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { TextField } from '../../../ui/Field';
import { Form } from '../../../ui/Form';
import { ErrorNotice } from '../../../ui/Notice';
import { useTick } from './useTick';

interface Props {
  todo: Todo;
  onClose: () => void;
}

/** Asks on which day a step was done, when that isn't the day it was due. */
export function WhenDialog({ todo, onClose }: Props) {
  const { today } = useGarden();
  const [other, setOther] = useState('');
  const tick = useTick(todo, { ownErrors: true, onTicked: onClose });
  const late = todo.dueOn < today;
  const off = `${roughLength({ from: todo.dueOn, to: today })} ${late ? 'late' : 'early'}`;
  const follows =
    todo.step === 'clear' ? 'The ground is free from today.' : 'What follows moves with it.';
  const choices = [
    {
      day: today,
      name: 'Today',
      note: late || todo.step === 'clear' ? `${off}. ${follows}` : `${off}.`,
    },
    {
      day: todo.dueOn,
      name: `On the day it ${late ? 'was' : 'is'} due`,
      note: `${formatDayAndMonth(todo.dueOn)}. Nothing moves.`,
    },
  ];
  const refused = fieldError(tick.error, 'date');
  const atField = refused && tick.variables === other;

  return (
    <Dialog title="When was it done?" description={todo.title} onClose={onClose}>
      <div className="stack tight">
        {choices.map(({ day, name, note }) => (
          <button
            key={day}
            type="button"
            className="list-button when-choice"
            disabled={tick.isPending}
            onClick={() => tick.mutate(day)}
          >
            <strong>{name}</strong> <span className="muted small">{note}</span>
          </button>
        ))}
      </div>
      <Form className="when-other" onSubmit={() => tick.mutate(other)}>
        <TextField
          label="Another day"
          type="date"
          required
          max={today}
          value={other}
          onValue={setOther}
          error={atField ? `That day ${refused}.` : undefined}
        />
        <Button type="submit" busy={tick.isPending}>
          Tick off
        </Button>
      </Form>
      {!atField && <ErrorNotice error={tick.error} />}
    </Dialog>
  );
}
