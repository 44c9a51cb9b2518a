// The tasks of one week, day by day, with any that are overdue above them.
import { useQuery } from '@tanstack/react-query';
import { Coffee, Plus } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { type Todo, todosQuery } from '../../../api/tasks';
import { useGarden } from '../../../model/garden/useGarden';
import { addDays, type Day, type DayRange, formatDay } from '../../../model/time/dates';
import { formatDayAndMonth } from '../../../model/time/spans';
import { Button, IconButton } from '../../../ui/Button';
import { EmptyState } from '../../../ui/EmptyState';
import { Loading } from '../../../ui/Loading';
import { ErrorNotice } from '../../../ui/Notice';
import { TodoRow } from './TodoRow';
import { dayName } from './week';

/** How far an empty week looks ahead for the next task: half a year. */
const LOOK_AHEAD_DAYS = 183;

interface Props {
  week: DayRange;
  onAdd: (day: Day) => void;
  onEdit: (taskId: number) => void;
  onGoTo: (day: Day) => void;
}

export function Agenda({ week, onAdd, onEdit, onGoTo }: Props) {
  const { garden, today, canEdit } = useGarden();
  const { data: todos, error, refetch } = useQuery(todosQuery(garden.id, week));
  const list = useKeptFocus(todos);
  if (!todos && error) return <ErrorNotice error={error} onRetry={refetch} />;
  if (!todos) return <Loading label="Loading the tasks" />;

  const days = Array.from({ length: 7 }, (_, index) => addDays(week.from, index));
  const overdue = todos.filter(({ dueOn }) => dueOn < week.from);
  const todoList = (label: string, listed: Todo[]) => (
    <ul className="plain-list" aria-label={label}>
      {listed.map((todo) => (
        <TodoRow key={todo.key} todo={todo} overdue={todo.dueOn < week.from} onEdit={onEdit} />
      ))}
    </ul>
  );

  return (
    <section ref={list} className="stack agenda" aria-label="Tasks" tabIndex={-1}>
      <ErrorNotice error={error} onRetry={refetch} />
      {overdue.length > 0 && (
        <div className="card agenda-card overdue">
          <header>
            <h3>Overdue</h3>
          </header>
          {todoList('Overdue', overdue)}
        </div>
      )}
      {todos.length === overdue.length ? (
        <QuietWeek after={week.to} onGoTo={onGoTo} />
      ) : (
        <div className="card agenda-card">
          {days.map((day) => {
            const due = todos.filter(({ dueOn }) => dueOn === day);
            const name = dayName(today, day);
            return (
              <div key={day} className={day === today ? 'agenda-day today' : 'agenda-day'}>
                <header className="row">
                  <h3>{name}</h3>
                  <span className="grow muted small">
                    {formatDayAndMonth(day)}
                    {due.length === 0 && ' · nothing to do'}
                  </span>
                  {canEdit && (
                    <IconButton
                      label={`Add a task for ${formatDayAndMonth(day)}`}
                      icon={Plus}
                      onClick={() => onAdd(day)}
                    />
                  )}
                </header>
                {due.length > 0 && todoList(name, due)}
              </div>
            );
          })}
        </div>
      )}
    </section>
  );
}

/**
 * A ticked task may leave the list or move in it, and its checkbox then loses the focus. This gives
 * the focus to the element with the returned ref, so that it doesn't fall to the top of the page.
 */
function useKeptFocus(todos: Todo[] | undefined) {
  const list = useRef<HTMLElement>(null);
  const shown = useRef(todos);
  useEffect(() => {
    const changed = shown.current && todos && shown.current !== todos;
    shown.current = todos;
    if (changed && document.activeElement === document.body)
      list.current?.focus({ preventScroll: true });
  }, [todos]);
  return list;
}

/** Stands in for a week with no tasks, and offers the next week that has one. */
function QuietWeek({ after, onGoTo }: Pick<Props, 'onGoTo'> & { after: Day }) {
  const { garden } = useGarden();
  const ahead = { from: addDays(after, 1), to: addDays(after, LOOK_AHEAD_DAYS) };
  const next = useQuery(todosQuery(garden.id, ahead)).data?.find(
    ({ dueOn, done }) => dueOn > after && !done,
  );
  const text = next
    ? `Next, on ${formatDay(next.dueOn)}: ${next.title}`
    : 'Whatever is planted on the plan shows here when it is time to sow, plant out, harvest or clear it.';
  return (
    <div className="card">
      <EmptyState icon={Coffee} title="Nothing is due in these days" text={text}>
        {next && <Button onClick={() => onGoTo(next.dueOn)}>Go to that week</Button>}
      </EmptyState>
    </div>
  );
}
