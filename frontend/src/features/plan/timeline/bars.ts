import type { CropDates } from '../../../model/plan/crops';
import { addDays, type Day, type DayRange, daysBetween } from '../../../model/time/dates';

/** The part of a bar that is held. */
export type Grip = 'whole' | 'start' | 'end';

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
  const keepsEnd = grip === 'start' && removedOn !== null;
  const by = keepsEnd ? Math.min(days, daysBetween(plantedOn, removedOn) - 1) : days;
  const moved = (day: Day | null) => day && addDays(day, by);
  const start = addDays(plantedOn, by);
  return {
    plantedOn: start,
    expectedEndOn: moved(expectedEndOn),
    removedOn: keepsEnd ? removedOn : moved(removedOn),
    // Seedlings can go out later than planned, but not before they were sown.
    sownOn: grip === 'whole' ? moved(sownOn) : sownOn && earlier(sownOn, start),
  };
}

/** Only what differs, so that someone else's edit of the other end is kept. */
export function changedDates(before: CropDates, after: CropDates) {
  const fields = (['plantedOn', 'removedOn', 'sownOn'] as const).filter(
    (field) => before[field] !== after[field],
  );
  if (fields.length === 0) return null;
  return Object.fromEntries(fields.map((field) => [field, after[field]])) as Partial<
    Omit<CropDates, 'expectedEndOn'>
  >;
}

/** The crops that show in `range`, each in the first lane that is free. They come earliest first. */
export function inLanes<T extends CropDates>(crops: T[], range: DayRange, today: Day) {
  const freeFrom: Day[] = [];
  return crops.flatMap((crop) => {
    const end = endOf(crop, today) ?? '9999-12-31';
    if (end <= range.from || crop.plantedOn > range.to) return [];
    const free = freeFrom.findIndex((day) => day <= crop.plantedOn);
    const lane = free < 0 ? freeFrom.length : free;
    freeFrom[lane] = end;
    return [{ crop, lane }];
  });
}

export const daysIn = ({ from, to }: DayRange) => daysBetween(from, to) + 1;

/** How far across the range a day begins, in per cent, held within its edges. */
export const percentAt = (day: Day, range: DayRange) =>
  Math.min(100, Math.max(0, (daysBetween(range.from, day) / daysIn(range)) * 100));
