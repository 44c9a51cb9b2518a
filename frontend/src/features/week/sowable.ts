import type { DayRange } from '../calendar/dates';
import type { StockedPlant } from '../season/useStock';
import type { PlantWindows } from '../season/useWindows';

const closeness = ({ seedLotId, grown }: StockedPlant) =>
  (seedLotId === undefined ? 0 : 2) + Number(grown);

const closes = ({ windows }: PlantWindows) => windows[0]?.to ?? '';

/** The plants with a window open on any of these days: first with seed, then grown here, then by its end. */
export function sowableIn(rows: PlantWindows[], days: DayRange): PlantWindows[] {
  return rows
    .map(({ plant, windows }) => ({
      plant,
      windows: windows.filter(({ from, to }) => from <= days.to && to >= days.from),
    }))
    .filter(({ windows }) => windows.length > 0)
    .sort((a, b) => closeness(b.plant) - closeness(a.plant) || closes(a).localeCompare(closes(b)));
}

/** The first day after these on which a window opens. */
export const nextOpening = (rows: PlantWindows[], days: DayRange) =>
  rows
    .flatMap(({ windows }) => windows.map(({ from }) => from))
    .filter((from) => from > days.to)
    .sort()
    .at(0);
