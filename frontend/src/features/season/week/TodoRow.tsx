import { Link } from '@tanstack/react-router';
import { Check, MapPin, Pencil, Repeat, Scale } from 'lucide-react';
import { useId, useState } from 'react';
import type { Todo } from '../../../api/tasks';
import { planLink } from '../../../model/addresses/planLink';
import { useGarden } from '../../../model/garden/useGarden';
import { addDays } from '../../../model/time/dates';
import { formatDayAndMonth, roughLength } from '../../../model/time/spans';
import { IconButton } from '../../../ui/Button';
import { PlantGlyph } from '../../plants/PlantGlyph';
import { useTick } from './useTick';
import { WhenDialog } from './WhenDialog';
import { movesDates, repeatText } from './week';

interface Props {
  todo: Todo;
  /** It is listed apart from its day, so it says when it was due. */
  overdue?: boolean;
  onEdit: (taskId: number) => void;
}

export function TodoRow({ todo, overdue, onEdit }: Props) {
  const { garden, plan, today, canEdit } = useGarden();
  const { taskId, objectId, dueOn } = todo;
  const id = useId();
  const [asking, setAsking] = useState(false);
  const tick = useTick(todo);
  // Shown at once, since a phone in a garden may have a slow connection.
  const [wanted, setWanted] = useState(todo.done);
  const done = tick.isPending ? wanted : todo.done;
  const plant = plan.plants.find((candidate) => candidate.id === todo.plantId);

  function toggle() {
    if (tick.isPending) return;
    if (!todo.done && movesDates(todo) && dueOn !== today) return setAsking(true);
    setWanted(!todo.done);
    tick.mutate(today);
  }

  // A day on which the plan shows the crop in its bed.
  const plantedOn = plan.plantings.find(
    (planting) => planting.id === todo.plantingIds[0],
  )?.plantedOn;
  const date = todo.step === 'clear' ? addDays(dueOn, -1) : todo.step === 'sow' ? plantedOn : dueOn;

  return (
    <li className={done ? 'todo done' : 'todo'}>
      {canEdit ? (
        <label className="todo-tick">
          <input
            className="checkbox"
            type="checkbox"
            aria-labelledby={id}
            checked={done}
            onChange={toggle}
          />
        </label>
      ) : (
        <span className="todo-tick">{done && <Check role="img" aria-label="Done:" />}</span>
      )}
      <div className="grow">
        <p id={id} className="todo-title">
          {todo.title}
        </p>
        {todo.notes && <p className="todo-notes muted small">{todo.notes}</p>}
        <p className="todo-facts muted small">
          {overdue && (
            <span className="late">
              Due {formatDayAndMonth(dueOn)}, {roughLength({ from: dueOn, to: today })} ago
            </span>
          )}
          {todo.repeat && (
            <span>
              <Repeat />
              {repeatText(todo.repeat)}
            </span>
          )}
          {objectId !== null && (
            <Link {...planLink(garden.id, { objectId, date: date === today ? undefined : date })}>
              <MapPin />
              {todo.objectName}
            </Link>
          )}
          {canEdit && todo.step === 'harvest' && (
            <Link
              to="/gardens/$id/harvests"
              params={{ id: String(garden.id) }}
              search={{ object: String(objectId) }}
            >
              <Scale />
              Log a harvest
            </Link>
          )}
        </p>
      </div>
      {plant && <PlantGlyph plant={plant} />}
      {canEdit && taskId !== null && (
        <IconButton label={`Edit ${todo.title}`} icon={Pencil} onClick={() => onEdit(taskId)} />
      )}
      {asking && <WhenDialog todo={todo} onClose={() => setAsking(false)} />}
    </li>
  );
}
