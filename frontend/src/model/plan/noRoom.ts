// Works out what the fill form should suggest when the server finds no room.
import type { Plan } from '../../api/types';
import type { Day } from '../time/dates';
import { noRoomAdviceText } from '../wording/findings';
import { findPatches } from './scene';

interface RefusedFill {
  objectId: number;
  date: Day;
  until?: Day;
  /** Whether something grows there that the fill would leave standing. */
  occupied: boolean;
}

export function noRoomAdvice(plan: Plan, { objectId, date, until, occupied }: RefusedFill): string {
  const plannedMeanwhile = findPatches(plan, (planting) => {
    if (planting.objectId !== objectId || planting.plantedOn <= date) return false;
    return !until || planting.plantedOn < until;
  });
  plannedMeanwhile.sort((a, b) => a.planting.plantedOn.localeCompare(b.planting.plantedOn));
  const [next] = plannedMeanwhile;
  if (!next) return noRoomAdviceText({ occupied });
  const nextCrop = { plantName: next.plant.name, plantedOn: next.planting.plantedOn };
  return noRoomAdviceText({ occupied, nextCrop });
}
