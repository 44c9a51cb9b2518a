import { useQueries } from '@tanstack/react-query';
import { CalendarClock } from 'lucide-react';
import { windowsQuery } from '../../../api/season';
import { nextPlantingDay } from '../../../model/season/inSeason';
import { formatDay } from '../../../model/time/dates';
import { usePlanner } from '../../../model/view/usePlanner';
import { Button } from '../../../ui/Button';

/** When the day shown is out of season for a plant, offers the next that is in. */
export function GoToSeason({ plantId }: { plantId: number }) {
  const { garden, date, dispatch } = usePlanner();
  const year = Number(date.slice(0, 4));
  const enabled = Boolean(garden.lastFrost && garden.firstFrost);
  // A window that opened last year may still be open.
  const answers = useQueries({
    queries: [year - 1, year, year + 1].map((one) => ({ ...windowsQuery(garden, one), enabled })),
  });
  if (answers.some(({ isPending }) => isPending)) return null;
  const windows = answers.flatMap(({ data = [] }) => data.filter((one) => one.plantId === plantId));
  const next = nextPlantingDay(windows, date);
  if (!next || next === date) return null;
  return (
    <Button small icon={CalendarClock} onClick={() => dispatch({ type: 'date', date: next })}>
      Go to its season: {formatDay(next)}
    </Button>
  );
}
