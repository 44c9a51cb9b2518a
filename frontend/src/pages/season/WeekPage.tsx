// This week: a garden's tasks day by day, its weather, and what can be sown now.
import '../../features/season/sowing/season.css';
import '../../features/season/week/week.css';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { ChevronLeft, ChevronRight, Plus } from 'lucide-react';
import { useState } from 'react';
import { usePaletteEntries } from '../../features/commandPalette/registry';
import { RemindersCard } from '../../features/reminders/RemindersCard';
import { WeatherAlerts } from '../../features/season/weather/WeatherAlerts';
import { WeatherCard } from '../../features/season/weather/WeatherCard';
import { Agenda } from '../../features/season/week/Agenda';
import { CalendarFeed } from '../../features/season/week/CalendarFeed';
import { SowNow } from '../../features/season/week/SowNow';
import { EditTaskDialog, NewTaskDialog } from '../../features/season/week/TaskDialog';
import { weekName, weekOf, weeksTo } from '../../features/season/week/week';
import { useGarden } from '../../model/garden/useGarden';
import { type Day, formatDay } from '../../model/time/dates';
import { formatDayAndMonth } from '../../model/time/spans';
import { Button, IconButton } from '../../ui/Button';
import { useTitle } from '../../ui/hooks';

export function WeekPage() {
  const { garden, today, canEdit } = useGarden();
  // The week is kept in the address, so that Back from the plan returns to the same week.
  const { date = today } = useSearch({ from: '/signedIn/gardens/$id/week' });
  const navigate = useNavigate({ from: '/gardens/$id/week' });
  const [adding, setAdding] = useState<Day | null>(null);
  const [editing, setEditing] = useState<number | null>(null);
  const weeksOn = weeksTo(today, date);
  const week = weekOf(today, weeksOn);
  const goTo = (day: Day) =>
    navigate({ search: { date: day === today ? undefined : day }, replace: true });
  const step = (weeks: number) => goTo(weekOf(today, weeksOn + weeks).from);
  const add = () => setAdding(week.from);

  useTitle(`${weekName(weeksOn)} · ${garden.name}`);
  usePaletteEntries(
    canEdit ? [{ name: 'Add a task', icon: Plus, keywords: ['to do'], run: add }] : [],
  );

  return (
    <main className="season-page stack">
      <header className="row wrap week-header">
        <div className="grow" aria-live="polite">
          <h2>{weekName(weeksOn)}</h2>
          <p className="muted">
            {formatDayAndMonth(week.from)} to {formatDay(week.to)}
          </p>
        </div>
        <div className="row">
          <IconButton
            variant="plain"
            label="Previous week"
            data-repeats
            icon={ChevronLeft}
            onClick={() => step(-1)}
          />
          <Button onClick={() => goTo(today)}>Today</Button>
          <IconButton
            variant="plain"
            label="Next week"
            data-repeats
            icon={ChevronRight}
            onClick={() => step(1)}
          />
        </div>
        {canEdit && (
          <Button className="week-add" variant="primary" icon={Plus} onClick={add}>
            Add a task
          </Button>
        )}
      </header>
      {weeksOn === 0 && <WeatherAlerts />}
      <div className="week-columns">
        <Agenda key={week.from} week={week} onAdd={setAdding} onEdit={setEditing} onGoTo={goTo} />
        <div className="stack week-side">
          {weeksOn === 0 && <WeatherCard />}
          <SowNow week={week} />
          <RemindersCard />
          <CalendarFeed />
        </div>
      </div>
      {adding && <NewTaskDialog dueOn={adding} onClose={() => setAdding(null)} />}
      {editing && <EditTaskDialog taskId={editing} onClose={() => setEditing(null)} />}
    </main>
  );
}
