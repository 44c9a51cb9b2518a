import type { PointerEvent } from 'react';
import { addDays, type Day, formatMonth, inRange, isPlausibleDay } from '../../../model/time/dates';
import { usePlanner } from '../../../model/view/usePlanner';
import { daysIn, percentAt } from './bars';
import { frostSeasons } from './frost';
import type { Months } from './useMonths';

const MAX_LABELS = 12;

/** The months' names. Pointing at them chooses the day, which the slider also does by keyboard. */
export function MonthScale({ months, onPick }: { months: Months; onPick: (day: Day) => void }) {
  const { range, starts, count } = months;
  const every = count > MAX_LABELS ? count / 8 : 1;

  function pick({ currentTarget, clientX, pointerId, buttons }: PointerEvent) {
    if (buttons !== 1) return;
    currentTarget.setPointerCapture(pointerId);
    const { left, width } = currentTarget.getBoundingClientRect();
    const day = addDays(range.from, Math.floor(((clientX - left) / width) * daysIn(range)));
    if (inRange(day, range) && isPlausibleDay(day)) onPick(day);
  }

  return (
    <div className="timeline-scale" aria-hidden="true">
      <div onPointerDown={pick} onPointerMove={pick}>
        {starts
          .filter((month) => (Number(month.slice(5, 7)) - 1) % every === 0)
          .map((month) => (
            <span key={month} style={{ left: `${percentAt(month, range)}%` }}>
              {month.endsWith('-01-01') ? <b>{month.slice(0, 4)}</b> : formatMonth(month)}
            </span>
          ))}
      </div>
    </div>
  );
}

/** Behind the bars: the frost season, and a line for each month, for today and for the day shown. */
export function DayLines({ months }: { months: Months }) {
  const { garden, plan, date } = usePlanner();
  const { today } = plan;
  const { range, starts } = months;
  const line = (day: Day, kind: string) =>
    inRange(day, range) && (
      <span key={day} className={kind} style={{ left: `${percentAt(day, range)}%` }} />
    );
  return (
    <div className="timeline-lines" aria-hidden="true">
      {frostSeasons(garden, range).map(({ from, to }) => (
        <span
          key={from}
          className="frost"
          style={{ left: `${percentAt(from, range)}%`, right: `${100 - percentAt(to, range)}%` }}
        />
      ))}
      {starts.map((month) => line(month, month.endsWith('-01-01') ? 'year' : 'month'))}
      {today !== date && line(today, 'today')}
      {line(date, 'shown')}
    </div>
  );
}
