// Chooses the crops that are worth suggesting in a garden, and says when each can next go in.
import { nextPlantingDay } from '../../../model/season/inSeason';
import { isMine, type StockedPlant } from '../../../model/season/stockedPlant';
import type { PlantWindows } from '../../../model/season/useWindows';
import type { Day } from '../../../model/time/dates';
import { familiarityRank, isFamiliar } from './cropWords';

export interface CropInSeason {
  plant: StockedPlant;
  /** The first day, from today on, on which it can go in the ground. */
  plantingDay: Day;
}

/** The crops that suit the climate: first those that the gardener grows or has seed of, then the best known. */
export function cropsInSeason(rows: PlantWindows[], today: Day): CropInSeason[] {
  const crops: CropInSeason[] = [];
  for (const { plant, windows } of rows) {
    const isOwnVegetable =
      isMine(plant) && plant.category === 'vegetable' && plant.lifeCycle !== 'perennial';
    if (!isOwnVegetable && !isFamiliar(plant)) continue;
    const plantingDay = nextPlantingDay(windows, today);
    if (plantingDay) crops.push({ plant, plantingDay });
  }
  return crops.sort(
    (a, b) =>
      Number(isMine(b.plant)) - Number(isMine(a.plant)) ||
      familiarityRank(a.plant) - familiarityRank(b.plant),
  );
}
