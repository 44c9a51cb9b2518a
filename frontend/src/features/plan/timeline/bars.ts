// The geometry of the timeline's bars: where they end, which lane each takes, and what dragging
// one does to its crop's dates.
import type { CropDates } from '../../../model/plan/crops';
import { addDays, type Day, type DayRange, daysBetween } from '../../../model/time/dates';

/** The part of a bar that is held. */
export type Grip = 'whole' | 'start' | 'end';

const NEVER: Day = '9999-12-31';

const earlier = (a: Day, b: Day) => (a < b ? a : b);
const later = (a: Day, b: Day) => (a > b ? a : b);

/**
 * The day on which a crop's ground is free, or null for a perennial that stays. An annual that
 * nobody has cleared still holds its ground today.
 */
export const endOf = ({ removedOn, expectedEndOn }: CropDates, today: Day): Day | null =>
  removedOn ?? (expectedEndOn && later(expectedEndOn, today));

/** The dates once a grip has moved by `days`. `end` is where the bar is drawn to. */
export function dragged(dates: CropDates, grip: Grip, days: number, end: Day): CropDates {
  const { plantedOn, removedOn, sownOn, expectedEndOn } = dates;
  if (days === 0) return dates;
  if (grip === 'end') {
    return { ...dates, removedOn: later(addDays(end, days), addDays(plantedOn, 1)) };
  }
  // Dragging the start leaves a fixed end where it is, and stops a day short of it.
  const keepsEnd = grip === 'start' && removedOn !== null;
  const shift = keepsEnd ? Math.min(days, daysBetween(plantedOn, removedOn) - 1) : days;
  const shifted = (day: Day | null) => day && addDays(day, shift);
  const start = addDays(plantedOn, shift);
  return {
    plantedOn: start,
    expectedEndOn: shifted(expectedEndOn),
    removedOn: keepsEnd ? removedOn : shifted(removedOn),
    // Seedlings can go out later than planned, but not before they were sown.
    sownOn: grip === 'whole' ? shifted(sownOn) : sownOn && earlier(sownOn, start),
  };
}

/** The dates that can be sent to the server. It works out the expected end itself. */
export type DateChanges = Partial<Omit<CropDates, 'expectedEndOn'>>;

/** Only what differs, so that someone else's edit of the other end is kept. */
export function changedDates(before: CropDates, after: CropDates): DateChanges | null {
  const changes: DateChanges = {};
  if (after.plantedOn !== before.plantedOn) changes.plantedOn = after.plantedOn;
  if (after.removedOn !== before.removedOn) changes.removedOn = after.removedOn;
  if (after.sownOn !== before.sownOn) changes.sownOn = after.sownOn;
  return Object.keys(changes).length > 0 ? changes : null;
}

/**
 * The crops that show in `range`, each in the first lane that is free. Give them earliest first.
 */
export function inLanes<T extends CropDates>(crops: T[], range: DayRange, today: Day) {
  const placed: { crop: T; lane: number }[] = [];
  const laneFreeFrom: Day[] = [];
  for (const crop of crops) {
    const end = endOf(crop, today) ?? NEVER;
    if (end <= range.from || crop.plantedOn > range.to) continue;
    const freeLane = laneFreeFrom.findIndex((day) => day <= crop.plantedOn);
    const lane = freeLane < 0 ? laneFreeFrom.length : freeLane;
    laneFreeFrom[lane] = end;
    placed.push({ crop, lane });
  }
  return placed;
}

export const daysIn = ({ from, to }: DayRange) => daysBetween(from, to) + 1;

/** How far across the range a day begins, in per cent, held within its edges. */
export const percentAt = (day: Day, range: DayRange) =>
  Math.min(100, Math.max(0, (daysBetween(range.from, day) / daysIn(range)) * 100));
