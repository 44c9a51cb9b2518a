import { useGarden } from '../../../model/garden/useGarden';
import {
  type Day,
  dayFormatter,
  daysBetween,
  formatMonth,
  monthStart,
} from '../../../model/time/dates';
import { offset, pieces, placed } from './year';

const formatInitial = dayFormatter({ month: 'narrow' });

const monthsFrom = (start: Day) =>
  Array.from({ length: 12 }, (_, index) => {
    const from = monthStart(start, index);
    const end = daysBetween(start, monthStart(from, 1));
    return { from, style: placed({ start: daysBetween(start, from), end }) };
  });

export function MonthNames({ start }: { start: Day }) {
  return (
    <div className="year-row year-months" aria-hidden>
      <div className="year-track">
        {monthsFrom(start).map(({ from, style }) => (
          <span key={from} style={style}>
            <span className="long">{formatMonth(from)}</span>
            <span className="short">{formatInitial(from)}</span>
          </span>
        ))}
      </div>
    </div>
  );
}

/** What lies behind every row: the months, the time of frosts, and today. */
export function YearGrid({ start }: { start: Day }) {
  const { garden, today } = useGarden();
  const { firstFrost, lastFrost } = garden;
  // Both in one leap year: either may be 29 February, and the chart wraps them itself.
  const frosts = pieces(start, { from: `2000-${firstFrost}`, to: `2000-${lastFrost}` });
  const now = offset(start, today);
  return (
    <div className="year-row year-grid" aria-hidden>
      <div className="year-track">
        {frosts.map((piece) => (
          <span key={piece.start} className="year-frost" style={placed(piece)} />
        ))}
        {monthsFrom(start).map(({ from, style }) => (
          <span key={from} className="year-month" style={style} />
        ))}
        <span
          className="year-today"
          style={{ left: placed({ start: now + 0.5, end: now }).left }}
        />
      </div>
    </div>
  );
}
