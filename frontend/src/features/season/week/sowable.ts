// Picks and orders the plants that can be sown or planted out on some days, for "To sow now".
import type { SowingWindow } from '../../../api/season';
import type { StockedPlant } from '../../../model/season/useStock';
import type { PlantWindows } from '../../../model/season/useWindows';
import type { Day, DayRange } from '../../../model/time/dates';

/** How likely the gardener is to want a plant. Higher comes first. */
function relevance({ seedLotId, grown, category }: StockedPlant): number {
  const forSeed = seedLotId === undefined ? 0 : 4;
  if (grown) return forSeed + 2;
  // Without this, a new gardener's spring list would open with almonds and persimmons.
  if (category === 'vegetable') return forSeed + 1;
  return forSeed;
}

/**
 * The plants with a window open on any of the days, each with only those windows. Of two that are
 * as relevant, the one whose window closes sooner comes first.
 */
function openIn(rows: PlantWindows[], days: DayRange, lastDayOf: (window: SowingWindow) => Day) {
  const open: PlantWindows[] = [];
  for (const { plant, windows } of rows) {
    const openWindows = windows.filter(
      (window) => window.from <= days.to && lastDayOf(window) >= days.from,
    );
    if (openWindows.length > 0) open.push({ plant, windows: openWindows });
  }
  const closesOn = ({ windows: [first] }: PlantWindows) => (first ? lastDayOf(first) : '');
  return open.sort(
    (a, b) => relevance(b.plant) - relevance(a.plant) || closesOn(a).localeCompare(closesOn(b)),
  );
}

/**
 * The plants with a window open on any of these days, and after them those that can still go in.
 * Each group has first those with seed, then those grown here, then vegetables.
 */
export function sowableIn(rows: PlantWindows[], days: DayRange): PlantWindows[] {
  const inBestTime = openIn(rows, days, ({ to }) => to);
  const listed = new Set(inBestTime.map(({ plant }) => plant));
  const others = rows.filter(({ plant }) => !listed.has(plant));
  const late = openIn(others, days, ({ to, lastOn }) => lastOn ?? to);
  return [...inBestTime, ...late];
}

/** The first day after these on which a window opens. */
export const nextOpening = (rows: PlantWindows[], days: DayRange) =>
  rows
    .flatMap(({ windows }) => windows.map(({ from }) => from))
    .filter((from) => from > days.to)
    .sort()
    .at(0);
