import './slider.css';
import * as Slider from '@radix-ui/react-slider';
import { type ReactNode, useState } from 'react';
import {
  addDays,
  type Day,
  daysBetween,
  formatDay,
  formatMonth,
  inRange,
  isPlausibleDay,
  monthStart,
  RANGE_MONTHS,
} from '../../../model/time/dates';
import type { ShownPlan } from '../../../model/view/usePlanner';
import { Button } from '../../../ui/Button';

export function DateSlider({ shown, children }: { shown: ShownPlan; children?: ReactNode }) {
  const { plan, date, view, dispatch } = shown;
  // A date that is half typed.
  const [draft, setDraft] = useState<string | null>(null);
  const { from, to } = view.range;
  const days = daysBetween(from, to);
  const setDate = (day: Day) => dispatch({ type: 'date', date: day });
  const at = (day: Day) => ({ left: `${(daysBetween(from, day) / days) * 100}%` });
  const months = Array.from({ length: RANGE_MONTHS }, (_, index) => monthStart(from, index));

  return (
    <section className="date-bar" aria-label="Day shown">
      <input
        className="input date-input"
        type="date"
        aria-label="Date"
        min="1900-01-01"
        max="2999-12-31"
        value={draft ?? date}
        onBlur={() => setDraft(null)}
        onChange={({ target: { value } }) => {
          const complete = isPlausibleDay(value);
          setDraft(complete ? null : value);
          if (complete) setDate(value);
        }}
      />
      <Slider.Root
        className="slider"
        max={days}
        value={[daysBetween(from, date)]}
        onValueChange={([offset = 0]) => {
          const day = addDays(from, offset);
          if (isPlausibleDay(day)) setDate(day);
        }}
      >
        <div className="slider-scale" aria-hidden="true">
          {months.map((month) => (
            <span
              key={month}
              className="slider-month"
              data-month={month.slice(5, 7)}
              style={at(month)}
            >
              {month.endsWith('-01-01') ? month.slice(0, 4) : formatMonth(month)}
            </span>
          ))}
          {inRange(plan.today, view.range) && (
            <span className="slider-today" style={at(plan.today)} />
          )}
        </div>
        <Slider.Track className="slider-track" />
        <Slider.Thumb
          className="slider-thumb"
          aria-label="Day shown"
          aria-valuetext={formatDay(date)}
        />
      </Slider.Root>
      <Button
        small
        disabled={date === plan.today}
        onClick={() => dispatch({ type: 'today', today: plan.today })}
      >
        Today
      </Button>
      {children}
    </section>
  );
}
