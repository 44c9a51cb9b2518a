import type { Planting } from '../../api/types';
import { type Day, daysBetween } from '../time/dates';

export interface Season {
  year: string;
  /** How many plantings begin in it. */
  plantings: number;
  /** The first day on which most of those are in the ground together. */
  fullest: Day;
}

function fullestDay(plantings: Planting[]): Day {
  const changes = plantings
    .flatMap(({ plantedOn, removedOn, expectedEndOn }) => {
      const end = removedOn ?? expectedEndOn;
      return [{ day: plantedOn, by: 1 }, ...(end ? [{ day: end, by: -1 }] : [])];
    })
    .sort((a, b) => (a.day === b.day ? a.by - b.by : a.day < b.day ? -1 : 1));
  let [growing, most, fullest] = [0, 0, changes[0]?.day ?? ''];
  for (const { day, by } of changes) {
    growing += by;
    if (growing > most) [most, fullest] = [growing, day];
  }
  return fullest;
}

/** The years in which something is planted, latest first. */
export function plantedSeasons(plantings: Planting[]): Season[] {
  const byYear = new Map<string, Planting[]>();
  for (const planting of plantings) {
    const year = planting.plantedOn.slice(0, 4);
    const sofar = byYear.get(year) ?? [];
    sofar.push(planting);
    byYear.set(year, sofar);
  }
  return [...byYear]
    .map(([year, own]) => ({ year, plantings: own.length, fullest: fullestDay(own) }))
    .sort((a, b) => b.year.localeCompare(a.year));
}

export function nearestSeason(seasons: Season[], day: Day): Season | undefined {
  const away = ({ fullest }: Season) => Math.abs(daysBetween(day, fullest));
  return seasons.toSorted((a, b) => away(a) - away(b))[0];
}

/** By bed, the first day after this one on which something goes in. */
export function nextPlantings(plantings: Planting[], day: Day): Map<number, Day> {
  const next = new Map<number, Day>();
  for (const { objectId, plantedOn } of plantings) {
    const known = next.get(objectId);
    if (plantedOn > day && (!known || plantedOn < known)) next.set(objectId, plantedOn);
  }
  return next;
}
