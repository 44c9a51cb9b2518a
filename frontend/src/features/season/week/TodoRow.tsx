// One task in the week's list, with its checkbox. It is either the gardener's own, or a step of a
// planting, such as sowing it.
import { Link } from '@tanstack/react-router';
import { Check, MapPin, Pencil, Repeat, Scale } from 'lucide-react';
import { useId, useState } from 'react';
import type { Todo } from '../../../api/tasks';
import type { Planting } from '../../../api/types';
import type { TaskWarning } from '../../../api/weather';
import { planLink } from '../../../model/addresses/planLink';
import { useGarden } from '../../../model/garden/useGarden';
import { addDays, type Day } from '../../../model/time/dates';
import { formatDayAndMonth, roughLength } from '../../../model/time/spans';
import { IconButton } from '../../../ui/Button';
import { PlantGlyph } from '../../plants/PlantGlyph';
import { ColdSpell } from '../weather/ColdSpell';
import { useTick } from './useTick';
import { WhenDialog } from './WhenDialog';
import { movesDates, repeatText } from './week';

interface Props {
  todo: Todo;
  /** An overdue task is not listed under its day, so it says when it was due. */
  overdue?: boolean;
  /** Why the weather says that it had better wait. */
  warning?: TaskWarning;
  onEdit: (taskId: number) => void;
}

export function TodoRow({ todo, overdue, warning, onEdit }: Props) {
  const { garden, plan, today, canEdit } = useGarden();
  const { taskId, objectId, dueOn, done } = todo;
  const titleId = useId();
  const [isAskingWhen, setIsAskingWhen] = useState(false);
  const tick = useTick(todo);
  const plant = plan.plants.find((candidate) => candidate.id === todo.plantId);

  function toggle() {
    if (!done && movesDates(todo) && dueOn !== today) setIsAskingWhen(true);
    else tick.send(today);
  }

  const date = dayToShowOnPlan(todo, plan.plantings);

  return (
    <li className={done ? 'todo done' : 'todo'}>
      {canEdit ? (
        <label className="todo-tick">
          <input
            className="checkbox"
            type="checkbox"
            aria-labelledby={titleId}
            checked={done}
            onChange={toggle}
          />
        </label>
      ) : (
        <span className="todo-tick">{done && <Check role="img" aria-label="Done:" />}</span>
      )}
      <div className="grow">
        <p id={titleId} className="todo-title">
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
        {warning && !done && <ColdSpell todo={todo} warning={warning} />}
      </div>
      {plant && <PlantGlyph plant={plant} />}
      {canEdit && taskId !== null && (
        <IconButton label={`Edit ${todo.title}`} icon={Pencil} onClick={() => onEdit(taskId)} />
      )}
      {isAskingWhen && <WhenDialog todo={todo} onClose={() => setIsAskingWhen(false)} />}
    </li>
  );
}

/** A day on which the plan shows the task's crop in its bed. */
function dayToShowOnPlan(todo: Todo, plantings: Planting[]): Day | undefined {
  // On the day that a crop is cleared, it is gone already.
  if (todo.step === 'clear') return addDays(todo.dueOn, -1);
  // What is sown indoors reaches the bed later.
  if (todo.step === 'sow' || todo.step === 'hardenOff') {
    return plantings.find(({ id }) => id === todo.plantingIds[0])?.plantedOn;
  }
  return todo.dueOn;
}
