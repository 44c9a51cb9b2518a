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
const WARMEST = { northern: '07-20', southern: '01-20' };
const COLDEST = { northern: '01-20', southern: '07-20' };

/** What to ask about frost dates that are unlikely to be meant. They must be two different days. */
export function frostDoubt(climate: Climate, browserZone: string): FrostDoubt | null {
  const { lastFrost, firstFrost } = climate;
  if (!lastFrost || !firstFrost) return null;
  const days = daysUntil(lastFrost, firstFrost);
  const [from, to] = [lastFrost, firstFrost].map((day) => formatDayAndMonth(inLeapYear(day)));
  const dates = `A last frost on ${from} and a first frost on ${to}`;

  if (days < SHORTEST_SEASON_DAYS) {
    const question = `${dates} leave only ${counted(days, 'day')} to grow in. Is that right?`;
    return { question, swappable: false };
  }
  if (YEAR_DAYS - days < SHORTEST_SEASON_DAYS) {
    const winter = counted(YEAR_DAYS - days, 'day');
    const question = `${dates} leave frost on only ${winter} of the year. Is that right?`;
    return { question, swappable: false };
  }

  // A garden that is left on UTC is most likely where its gardener is.
  const own = hemisphereOf(climate);
  const hemisphere = own ?? hemisphereOf({ latitude: null, timeZone: browserZone });
  const isFrostFree = (day: string) => daysUntil(lastFrost, day) <= days;
  if (!hemisphere || isFrostFree(WARMEST[hemisphere])) return null;
  const clue = climate.latitude === null ? 'time zone' : 'latitude';
  const whose = own ? 'the garden’s' : 'your';
  const summer = `${dates} put frost in midsummer, as ${whose} ${clue} is in the ${hemisphere} hemisphere.`;
  const swappable = isFrostFree(COLDEST[hemisphere]);
  const question = `${summer} ${swappable ? 'Are they the wrong way round?' : 'Is that right?'}`;
  return { question, swappable };
}
