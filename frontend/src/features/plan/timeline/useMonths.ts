// The months that the timeline spans. The gardener can page through them, and they follow the day
// shown when it leaves them.
import { useMemo, useState } from 'react';
import { addDays, type Day, inRange, monthStart } from '../../../model/time/dates';

export const MONTH_COUNTS = [
  { count: 6, label: '6 months' },
  { count: 12, label: '1 year' },
  { count: 24, label: '2 years' },
  { count: 48, label: '4 years' },
];

export type Months = ReturnType<typeof useMonths>;

/** The first month to show. Planning looks ahead, so the day sits a quarter of the way across. */
const startFor = (day: Day, count: number) => monthStart(day, -Math.floor(count / 4));

const NARROW_WINDOW_PX = 720;

export function useMonths(date: Day) {
  const [count, setCount] = useState<number>(() => (innerWidth < NARROW_WINDOW_PX ? 6 : 12));
  const [from, setFrom] = useState(startFor(date, count));
  const range = useMemo(() => ({ from, to: addDays(monthStart(from, count), -1) }), [from, count]);

  // Only a change of the day brings it into view, so that paging away from it is possible.
  const [followed, setFollowed] = useState(date);
  if (followed !== date) {
    setFollowed(date);
    if (!inRange(date, range)) setFrom(startFor(date, count));
  }

  return {
    range,
    count,
    /** The first day of each month. */
    starts: Array.from({ length: count }, (_, index) => monthStart(from, index)),
    /** Pages back or forward by half the months shown. */
    turn: (direction: 1 | -1) => setFrom(monthStart(from, (direction * count) / 2)),
    setCount(next: number) {
      setCount(next);
      if (inRange(date, range)) setFrom(startFor(date, next));
    },
  };
}
