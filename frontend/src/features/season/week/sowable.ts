// Picks and orders the plants that can be sown or planted out on some days, for "To sow now".
import type { SowingWindow } from '../../../api/season';
import type { StockedPlant } from '../../../model/season/stockedPlant';
import type { PlantWindows } from '../../../model/season/useWindows';
import { type DayRange, daysBetween } from '../../../model/time/dates';
import { lastsAllYear } from '../../../model/time/spans';

/** A window that closes within this many days of a week's start is a last chance. */
const CLOSING_DAYS = 14;

/** How a plant stands on some days. Only one with sowing weeks of its own can be `late`. */
export type Timing = 'best' | 'closing' | 'open' | 'late';

const RANKS: Record<Timing, number> = { best: 0, closing: 0, open: 1, late: 2 };

export interface Sowable extends Pick<PlantWindows, 'plant' | 'windows'> {
  timing: Timing;
}

/** How likely the gardener is to want a plant. Higher comes first. */
function relevance({ seedLotId, grown, category }: StockedPlant): number {
  const forSeed = seedLotId === undefined ? 0 : 4;
  if (grown) return forSeed + 2;
  // Without this, a new gardener's spring list would open with almonds and persimmons.
  if (category === 'vegetable') return forSeed + 1;
  return forSeed;
}

const overlap = (a: DayRange, b: DayRange) => a.from <= b.to && a.to >= b.from;

function isAtBest({ bestFrom, bestTo }: SowingWindow, days: DayRange): boolean {
  const best = { from: bestFrom, to: bestTo };
  return overlap(best, days) && !lastsAllYear(best);
}

/** The plant with only its open windows, one of each kind. Null if it has none. */
function sowable({ plant, windows }: PlantWindows, days: DayRange): Sowable | null {
  // A week over the new year touches two years' copies of a window that lasts all year.
  const onePerKind = (list: SowingWindow[]) =>
    list.filter((window) => list.find(({ kind }) => kind === window.kind) === window);
  const open = onePerKind(windows.filter((window) => overlap(window, days)));
  if (open.length === 0) {
    const late = windows.filter(
      ({ from, lastOn }) => lastOn && overlap({ from, to: lastOn }, days),
    );
    return late.length > 0 ? { plant, windows: onePerKind(late), timing: 'late' } : null;
  }

  const isClosing = (window: SowingWindow) =>
    !lastsAllYear(window) && daysBetween(days.from, window.lastOn ?? window.to) < CLOSING_DAYS;
  let timing: Timing = 'open';
  if (open.every(isClosing)) timing = 'closing';
  // The best part of last year's window may run on into this one.
  else if (windows.some((window) => isAtBest(window, days))) timing = 'best';
  return { plant, windows: open, timing };
}

function closesOn({ windows: [first], timing }: Sowable): string {
  if (!first || lastsAllYear(first)) return '9999';
  return (timing === 'late' && first.lastOn) || first.to;
}

/**
 * First what is at its best or about to close, then what is merely open, then what is late. Each
 * group has first those with seed, then those grown here, then vegetables, by the day they close.
 */
export function sowableIn(rows: PlantWindows[], days: DayRange): Sowable[] {
  return rows
    .flatMap((row) => sowable(row, days) ?? [])
    .sort(
      (a, b) =>
        RANKS[a.timing] - RANKS[b.timing] ||
        relevance(b.plant) - relevance(a.plant) ||
        closesOn(a).localeCompare(closesOn(b)),
    );
}

/** The first day after these on which a window opens. */
export const nextOpening = (rows: PlantWindows[], days: DayRange) =>
  rows
    .flatMap(({ windows }) => windows.map(({ from }) => from))
    .filter((from) => from > days.to)
    .sort()
    .at(0);
