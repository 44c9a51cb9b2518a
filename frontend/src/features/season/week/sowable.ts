import type { SowingWindow } from '../../../api/season';
import type { StockedPlant } from '../../../model/season/useStock';
import type { PlantWindows } from '../../../model/season/useWindows';
import type { Day, DayRange } from '../../../model/time/dates';

// Among strangers vegetables lead, or a spring list would open with almonds and persimmons.
const closeness = ({ seedLotId, grown, category }: StockedPlant) =>
  (seedLotId === undefined ? 0 : 4) + (grown ? 2 : Number(category === 'vegetable'));

function openIn(rows: PlantWindows[], days: DayRange, end: (window: SowingWindow) => Day) {
  const closes = ({ windows }: PlantWindows) => windows.map(end)[0] ?? '';
  return rows
    .map(({ plant, windows }) => ({
      plant,
      windows: windows.filter((window) => window.from <= days.to && end(window) >= days.from),
    }))
    .filter(({ windows }) => windows.length > 0)
    .sort((a, b) => closeness(b.plant) - closeness(a.plant) || closes(a).localeCompare(closes(b)));
}

/**
 * The plants with a window open on any of these days, and after them those that can still go in.
 * Each group has first those with seed, then those grown here, then vegetables.
 */
export function sowableIn(rows: PlantWindows[], days: DayRange): PlantWindows[] {
  const best = openIn(rows, days, ({ to }) => to);
  const listed = new Set(best.map(({ plant }) => plant));
  const others = rows.filter(({ plant }) => !listed.has(plant));
  return [...best, ...openIn(others, days, ({ to, lastOn }) => lastOn ?? to)];
}

/** The first day after these on which a window opens. */
export const nextOpening = (rows: PlantWindows[], days: DayRange) =>
  rows
    .flatMap(({ windows }) => windows.map(({ from }) => from))
    .filter((from) => from > days.to)
    .sort()
    .at(0);
