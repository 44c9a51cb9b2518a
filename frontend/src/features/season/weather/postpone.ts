// Builds the edit that puts off a sowing or a planting out until a warmer day.
import type { Operation, PlantingUpdate } from '../../../api/types';
import { isPlantedOut } from '../../../model/plan/plantedOut';
import type { ReplicaPlanting } from '../../../model/replica/replica';
import { addDays, type Day, daysBetween } from '../../../model/time/dates';

type Dated = Pick<
  ReplicaPlanting,
  'id' | 'plantedOn' | 'sownOn' | 'removedOn' | 'stepsDone' | 'stepDays'
>;

function postponedDates(planting: Dated, day: Day): PlantingUpdate {
  const { plantedOn, sownOn, removedOn, stepsDone, stepDays } = planting;
  const delay = daysBetween(plantedOn, day);
  const dates: PlantingUpdate = { plantedOn: day };
  // The crop needs as long as before, as when its task is ticked off late.
  if (removedOn !== null) dates.removedOn = addDays(removedOn, delay);

  const isSownIndoors = stepDays && isPlantedOut(stepDays.start) && stepsDone.includes('sow');
  if (!isSownIndoors && sownOn !== null) dates.sownOn = addDays(sownOn, delay);
  // With no day of its own, a sowing that is done would follow the planting out.
  if (isSownIndoors && sownOn === null && stepDays.sow) dates.sownOn = stepDays.sow;
  return dates;
}

/** Leaves out the plantings that go in on that day or later already. */
export function postpone(plantings: Dated[], day: Day): Operation[] {
  const operations: Operation[] = [];
  for (const planting of plantings) {
    if (planting.plantedOn >= day) continue;
    operations.push({ op: 'updatePlanting', id: planting.id, body: postponedDates(planting, day) });
  }
  return operations;
}
