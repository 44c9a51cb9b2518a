// The frame of the sowing chart: the months' names above it, and the grid behind its rows. `start`
// is the day at the chart's left edge.
import { useGarden } from '../../../model/garden/useGarden';
import {
  type Day,
  dayFormatter,
  daysBetween,
  formatMonth,
  monthStart,
} from '../../../model/time/dates';
import { daysFromLeft, pieceStyle, piecesOnChart } from './year';

const formatInitial = dayFormatter({ month: 'narrow' });

const monthsFrom = (start: Day) =>
  Array.from({ length: 12 }, (_, index) => {
    const from = monthStart(start, index);
    const end = daysBetween(start, monthStart(from, 1));
    return { from, style: pieceStyle({ start: daysBetween(start, from), end }) };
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
  // The chart ignores the year. This is a leap year, since either frost may be on 29 February.
  const frosts = piecesOnChart(start, { from: `2000-${firstFrost}`, to: `2000-${lastFrost}` });
  const middleOfToday = daysFromLeft(start, today) + 0.5;
  const { left: todayLeft } = pieceStyle({ start: middleOfToday, end: middleOfToday });
  return (
    <div className="year-row year-grid" aria-hidden>
      <div className="year-track">
        {frosts.map((piece) => (
          <span key={piece.start} className="year-frost" style={pieceStyle(piece)} />
        ))}
        {monthsFrom(start).map(({ from, style }) => (
          <span key={from} className="year-month" style={style} />
        ))}
        <span className="year-today" style={{ left: todayLeft }} />
      </div>
    </div>
  );
}
