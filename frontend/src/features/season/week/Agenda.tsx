// The tasks of one week, day by day, with any that are overdue above them.

import { Coffee, Plus } from 'lucide-react';
import { useEffect, useMemo, useRef } from 'react';
import type { Todo } from '../../../api/tasks';
import { lastingKey } from '../../../model/edits/ids';
import { useGarden } from '../../../model/garden/useGarden';
import { agendaFor } from '../../../model/replica/agenda';
import { addDays, type Day, type DayRange, formatDay } from '../../../model/time/dates';
import { formatDayAndMonth } from '../../../model/time/spans';
import { useWeather } from '../../../model/weather/useWeather';
import { Button, IconButton } from '../../../ui/Button';
import { EmptyState } from '../../../ui/EmptyState';
import { PlanYearLink } from '../sowing/PlanYearLink';
import { OverdueCard } from './OverdueCard';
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
  const { replica, today, canEdit } = useGarden();
  const todos = useTodos(week);
  const list = useKeptFocus(todos);
  const warnings = useWeather().weather?.taskWarnings;

  const days = Array.from({ length: 7 }, (_, index) => addDays(week.from, index));
  const overdue = todos.filter(({ dueOn }) => dueOn < week.from);
  const todoList = (label: string, listed: Todo[]) => (
    <ul className="plain-list" aria-label={label}>
      {listed.map((todo) => (
        <TodoRow
          key={rowKey(todo)}
          todo={todo}
          overdue={todo.dueOn < week.from}
          warning={warnings?.find(({ key }) => key === todo.key)}
          onEdit={onEdit}
        />
      ))}
    </ul>
  );

  return (
    <section ref={list} className="stack agenda" aria-label="Tasks" tabIndex={-1}>
      {replica.plantings.some(({ stepDays }) => !stepDays) && (
        <p className="muted small">What you have just planted is listed here once it is saved.</p>
      )}
      {overdue.length > 0 && (
        <OverdueCard count={overdue.length}>{todoList('Overdue', overdue)}</OverdueCard>
      )}
      {todos.length === overdue.length ? (
        <QuietWeek hasOverdue={overdue.length > 0} after={week.to} onGoTo={onGoTo} />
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

function useTodos({ from, to }: DayRange): Todo[] {
  const { replica } = useGarden();
  return useMemo(() => agendaFor(replica, { from, to }), [replica, from, to]);
}

/** A task's own key changes when it is first saved, which would take the focus from its row. */
const rowKey = ({ key, taskId }: Todo) => (taskId === null ? key : lastingKey('task', taskId));

/**
 * A ticked task may leave the list or move in it, and its checkbox then loses the focus. This gives
 * the focus to the element with the returned ref, so that it doesn't fall to the top of the page.
 */
function useKeptFocus(todos: Todo[]) {
  const list = useRef<HTMLElement>(null);
  const rows = todos.map(({ key, dueOn, done }) => `${key} ${dueOn} ${done}`).join();
  const shown = useRef(rows);
  useEffect(() => {
    const changed = shown.current !== rows;
    shown.current = rows;
    if (changed && document.activeElement === document.body)
      list.current?.focus({ preventScroll: true });
  }, [rows]);
  return list;
}

interface QuietProps extends Pick<Props, 'onGoTo'> {
  after: Day;
  hasOverdue: boolean;
}

/** Stands in for a week with no tasks, and offers the next week that has one. */
function QuietWeek({ after, hasOverdue, onGoTo }: QuietProps) {
  const ahead = { from: addDays(after, 1), to: addDays(after, LOOK_AHEAD_DAYS) };
  const next = useTodos(ahead).find(({ dueOn, done }) => dueOn > after && !done);
  const title = hasOverdue ? 'Nothing else is due in these days' : 'Nothing is due in these days';
  const text = next
    ? `Next, on ${formatDay(next.dueOn)}: ${next.title}`
    : 'Whatever is planted on the plan shows here when it is time to sow, plant out, harvest or clear it.';
  return (
    <div className="card">
      <EmptyState icon={Coffee} title={title} text={text}>
        {next && <Button onClick={() => onGoTo(next.dueOn)}>Go to that week</Button>}
        {!next && <PlanYearLink />}
      </EmptyState>
    </div>
  );
}
