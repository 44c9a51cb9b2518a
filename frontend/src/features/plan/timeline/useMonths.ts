import { useMemo, useState } from 'react';
import { addDays, type Day, inRange, monthStart } from '../../../model/time/dates';

export const SPANS = [
  { count: 6, label: '6 months' },
  { count: 12, label: '1 year' },
  { count: 24, label: '2 years' },
  { count: 48, label: '4 years' },
];

export type Months = ReturnType<typeof useMonths>;

/** Planning looks ahead, so the day sits towards the left. */
const startFor = (day: Day, count: number) => monthStart(day, -Math.floor(count / 4));

/** The months that the timeline spans. They follow the day shown when it leaves them. */
export function useMonths(date: Day) {
  const [count, setCount] = useState<number>(() => (innerWidth < 720 ? 6 : 12));
  const [from, setFrom] = useState(startFor(date, count));
  const range = useMemo(() => ({ from, to: addDays(monthStart(from, count), -1) }), [from, count]);

  const [followed, setFollowed] = useState(date);
  if (followed !== date) {
    setFollowed(date);
    if (!inRange(date, range)) setFrom(startFor(date, count));
  }

  return {
    range,
    count,
    starts: Array.from({ length: count }, (_, index) => monthStart(from, index)),
    turn: (direction: 1 | -1) => setFrom(monthStart(from, (direction * count) / 2)),
    setCount(next: number) {
      setCount(next);
      if (inRange(date, range)) setFrom(startFor(date, next));
    },
  };
}
