// Spots frost dates that are probably a mistake, such as two that are the wrong way round for the
// garden's hemisphere, and words a question about them.
import type { Garden } from '../../api/types';
import { daysBetween } from '../../model/time/dates';
import { formatDayAndMonth } from '../../model/time/spans';
import { counted } from '../../ui/words';
import { hemisphereOf } from './hemisphere';

export const CLIMATE_FIELDS = ['lastFrost', 'firstFrost', 'latitude', 'timeZone'] as const;
type Climate = Pick<Garden, (typeof CLIMATE_FIELDS)[number]>;

export interface FrostDoubt {
  question: string;
  /** Whether the two dates would make sense the other way round. */
  swappable: boolean;
}

// Days of the year are counted in a leap year, so that 29 February is one of them.
const YEAR_DAYS = 366;
const inLeapYear = (monthDay: string) => `2000-${monthDay}`;
const daysUntil = (from: string, to: string) =>
  (daysBetween(inLeapYear(from), inLeapYear(to)) + YEAR_DAYS) % YEAR_DAYS;

const SHORTEST_SEASON_DAYS = 30;
const MIDSUMMER = { northern: '07-20', southern: '01-20' };
const MIDWINTER = { northern: '01-20', southern: '07-20' };

/** What to ask about frost dates that are unlikely to be meant. They must be two different days. */
export function frostDoubt(climate: Climate, browserZone: string): FrostDoubt | null {
  const { lastFrost, firstFrost } = climate;
  if (!lastFrost || !firstFrost) return null;
  const frostFreeDays = daysUntil(lastFrost, firstFrost);
  const from = formatDayAndMonth(inLeapYear(lastFrost));
  const to = formatDayAndMonth(inLeapYear(firstFrost));
  const dates = `A last frost on ${from} and a first frost on ${to}`;

  if (frostFreeDays < SHORTEST_SEASON_DAYS) {
    const question = `${dates} leave only ${counted(frostFreeDays, 'day')} to grow in. Is that right?`;
    return { question, swappable: false };
  }
  if (YEAR_DAYS - frostFreeDays < SHORTEST_SEASON_DAYS) {
    const winter = counted(YEAR_DAYS - frostFreeDays, 'day');
    const question = `${dates} leave frost on only ${winter} of the year. Is that right?`;
    return { question, swappable: false };
  }

  // A garden that is left on UTC is most likely where its gardener is.
  const gardenHemisphere = hemisphereOf(climate);
  const hemisphere = gardenHemisphere ?? hemisphereOf({ latitude: null, timeZone: browserZone });
  const isFrostFree = (day: string) => daysUntil(lastFrost, day) <= frostFreeDays;
  if (!hemisphere || isFrostFree(MIDSUMMER[hemisphere])) return null;
  const clue = climate.latitude === null ? 'time zone' : 'latitude';
  const whose = gardenHemisphere ? 'the garden’s' : 'your';
  const summer = `${dates} put frost in midsummer, as ${whose} ${clue} is in the ${hemisphere} hemisphere.`;
  const swappable = isFrostFree(MIDWINTER[hemisphere]);
  const question = `${summer} ${swappable ? 'Are they the wrong way round?' : 'Is that right?'}`;
  return { question, swappable };
}
