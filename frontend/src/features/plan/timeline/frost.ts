// The times of frost that the timeline shades, from the garden's two frost dates.
import type { Garden } from '../../../api/types';
import { type DayRange, yearOf } from '../../../model/time/dates';

/** The winters, each from a first frost to the next last frost, that touch `range`. */
export function frostSeasons(
  { firstFrost, lastFrost }: Pick<Garden, 'firstFrost' | 'lastFrost'>,
  range: DayRange,
): DayRange[] {
  if (!firstFrost || !lastFrost) return [];
  // A northern winter runs over the new year, and a southern one doesn't.
  const runsOverNewYear = lastFrost < firstFrost;
  const winters: DayRange[] = [];
  for (let year = yearOf(range.from) - 1; year <= yearOf(range.to); year++) {
    const from = `${year}-${firstFrost}`;
    const to = `${runsOverNewYear ? year + 1 : year}-${lastFrost}`;
    if (from <= range.to && to >= range.from) winters.push({ from, to });
  }
  return winters;
}
