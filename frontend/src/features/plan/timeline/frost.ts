import type { Garden } from '../../../api/types';
import type { DayRange } from '../../../model/time/dates';

/** The stretches from first frost to last that touch `range`. In the south they don't span a new year. */
export function frostSeasons(
  { firstFrost, lastFrost }: Pick<Garden, 'firstFrost' | 'lastFrost'>,
  range: DayRange,
): DayRange[] {
  if (!firstFrost || !lastFrost) return [];
  const [first, last] = [Number(range.from.slice(0, 4)) - 1, Number(range.to.slice(0, 4))];
  return Array.from({ length: last - first + 1 }, (_, index) => ({
    from: `${first + index}-${firstFrost}`,
    to: `${first + index + Number(lastFrost < firstFrost)}-${lastFrost}`,
  })).filter(({ from, to }) => from <= range.to && to >= range.from);
}
