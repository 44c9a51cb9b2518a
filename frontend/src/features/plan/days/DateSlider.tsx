// The bar along the bottom of the plan, which chooses the day that the plan shows.
import './slider.css';
import * as Slider from '@radix-ui/react-slider';
import { type ReactNode, useState } from 'react';
import {
  addDays,
  type Day,
  type DayRange,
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

/** The months along the slider, and a mark for today. */
function SliderScale({ range, today }: { range: DayRange; today: Day }) {
  const days = daysBetween(range.from, range.to);
  const placeOf = (day: Day) => ({ left: `${(daysBetween(range.from, day) / days) * 100}%` });
  const months = Array.from({ length: RANGE_MONTHS }, (_, index) => monthStart(range.from, index));
  // January is labelled with its year.
  const labelOf = (month: Day) =>
    month.endsWith('-01-01') ? month.slice(0, 4) : formatMonth(month);
  return (
    <div className="slider-scale" aria-hidden="true">
      {months.map((month) => (
        <span
          key={month}
          className="slider-month"
          data-month={month.slice(5, 7)}
          style={placeOf(month)}
        >
          {labelOf(month)}
        </span>
      ))}
      {inRange(today, range) && <span className="slider-today" style={placeOf(today)} />}
    </div>
  );
}

export function DateSlider({ shown, children }: { shown: ShownPlan; children?: ReactNode }) {
  const { plan, date, view, dispatch } = shown;
  // A date that is half typed.
  const [draft, setDraft] = useState<string | null>(null);
  const { from, to } = view.range;
  const days = daysBetween(from, to);
  const setDate = (day: Day) => dispatch({ type: 'date', date: day });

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
        <SliderScale range={view.range} today={plan.today} />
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
