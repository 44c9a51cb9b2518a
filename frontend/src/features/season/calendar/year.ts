import type { SowingWindow } from '../../../api/season';
import type { Activity } from '../../../model/season/activities';
import { addDays, type Day, type DayRange, daysBetween } from '../../../model/time/dates';

// The chart shows no year in particular: every day is folded onto one of 365.
const YEAR_DAYS = 365;

export interface Span extends DayRange {
  activity: Activity;
}

/** A part of the chart's width, in days from its left edge. `end` is not included. */
interface Piece {
  start: number;
  end: number;
}

/** Of `MM-DD` or a whole date, from 0. 29 February shares 1 March. */
function dayOfYear(day: string): number {
  const [month = 1, date = 1] = day.slice(-5).split('-').map(Number);
  return (Date.UTC(2001, month - 1, date) - Date.UTC(2001, 0, 1)) / 86_400_000;
}

/** The chart starts in midwinter, so that the growing season is in one piece. */
export function chartStart(lastFrost: string, firstFrost: string): Day {
  const winter = (dayOfYear(lastFrost) - dayOfYear(firstFrost) + YEAR_DAYS) % YEAR_DAYS;
  const middle = (dayOfYear(firstFrost) + winter / 2) % YEAR_DAYS;
  return middle > dayOfYear('04-15') && middle < dayOfYear('10-15') ? '2001-07-01' : '2001-01-01';
}

export const offset = (start: Day, day: string) =>
  (dayOfYear(day) - dayOfYear(start) + YEAR_DAYS) % YEAR_DAYS;

/** One piece, or two for days that run off the right edge and come back on the left. */
export function pieces(start: Day, { from, to }: DayRange): Piece[] {
  const first = offset(start, from);
  const last = offset(start, to);
  if (daysBetween(from, to) >= YEAR_DAYS - 1) return [{ start: 0, end: YEAR_DAYS }];
  if (first <= last) return [{ start: first, end: last + 1 }];
  return [
    { start: first, end: YEAR_DAYS },
    { start: 0, end: last + 1 },
  ];
}

/** The days on which it can still go in, once sowing outdoors and planting out are both over. */
function tailOf(windows: SowingWindow[]): Span[] {
  const outdoors = windows.flatMap(({ to, lastOn }) => (lastOn ? [{ to, lastOn }] : []));
  const [last] = outdoors.sort((a, b) => daysBetween(a.to, a.lastOn) - daysBetween(b.to, b.lastOn));
  return last ? [{ activity: 'late', from: addDays(last.to, 1), to: last.lastOn }] : [];
}

/** A plant's windows, from midwinter on, their tail, and then its harvests, joined where they meet. */
export function spansOf(start: Day, windows: SowingWindow[]): Span[] {
  const picked = windows
    .flatMap(({ harvestFrom: from, harvestTo: to }) => {
      if (!from || !to) return [];
      const folded = addDays(start, offset(start, from));
      const end = addDays(folded, Math.min(daysBetween(from, to), YEAR_DAYS - 1));
      return [{ from: folded, to: end }];
    })
    .sort((a, b) => a.from.localeCompare(b.from));
  const harvests: Span[] = [];
  for (const { from, to } of picked) {
    const last = harvests.at(-1);
    if (!last || addDays(last.to, 1) < from) harvests.push({ activity: 'harvest', from, to });
    else if (to > last.to) last.to = to;
  }
  const sowings = windows
    .map(({ kind, from, to }) => ({ activity: kind, from, to }))
    .sort((a, b) => offset(start, a.from) - offset(start, b.from));
  return [...sowings, ...tailOf(windows), ...harvests];
}

interface Bar extends Piece {
  span: Span;
  lane: number;
}

/** Each span takes the first lane in which it covers no other. */
export function barsOf(start: Day, spans: Span[]): Bar[] {
  const bars: Bar[] = [];
  for (const span of spans) {
    const parts = pieces(start, span);
    // Windows are whole weeks with both ends included, so neighbours share a day.
    const inTheWay = bars.filter((bar) =>
      parts.some((part) => part.start + 1 < bar.end && bar.start + 1 < part.end),
    );
    // A tail carries on from its window.
    const head = bars.find(
      (bar) => span.activity === 'late' && addDays(bar.span.to, 1) === span.from,
    );
    let lane = head?.lane ?? 0;
    while (inTheWay.some((bar) => bar.lane === lane)) lane++;
    bars.push(...parts.map((part) => ({ ...part, span, lane })));
  }
  return bars;
}

export const placed = ({ start, end }: Piece) => ({
  left: `${(start / YEAR_DAYS) * 100}%`,
  width: `${((end - start) / YEAR_DAYS) * 100}%`,
});
