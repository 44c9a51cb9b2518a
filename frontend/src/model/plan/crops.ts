// Groups plantings into crops, as the timeline and the lists show them, and words their dates.
import type { GardenObject, Plan, Plant, Planting } from '../../api/types';
import { compareNames } from '../../ui/words';
import { formatDay } from '../time/dates';
import { findPatches, takesPlants } from './scene';

export type CropDates = Pick<Planting, 'plantedOn' | 'removedOn' | 'sownOn' | 'expectedEndOn'>;

/** The plantings of one plant in one bed that share their dates, which a gardener sees as one. */
export interface Crop extends CropDates {
  /** The id of its first planting. */
  id: number;
  plantingIds: number[];
  plant: Plant;
  count: number;
  spacingCm: number;
}

/** Each object's crops by its id, the earliest first. */
export function cropsByObject(plan: Plan, keep: (planting: Planting) => boolean = () => true) {
  const crops = new Map<string, Crop>();
  const byObject = new Map<number, Crop[]>();
  const patches = findPatches(plan, keep).sort(
    ({ planting: a }, { planting: b }) => a.plantedOn.localeCompare(b.plantedOn) || a.id - b.id,
  );
  for (const { planting, plant } of patches) {
    const { id, objectId, spacingCm, plantedOn, removedOn, sownOn, expectedEndOn } = planting;
    const key = [objectId, plant.id, plantedOn, removedOn, sownOn].join();
    let crop = crops.get(key);
    if (!crop) {
      const dates = { plantedOn, removedOn, sownOn, expectedEndOn };
      crop = { id, plantingIds: [], plant, count: 0, spacingCm, ...dates };
      crops.set(key, crop);
      if (!byObject.has(objectId)) byObject.set(objectId, []);
      byObject.get(objectId)?.push(crop);
    }
    crop.plantingIds.push(id);
    crop.count += planting.count;
  }
  return byObject;
}

export const bedsFirst = (a: GardenObject, b: GardenObject) =>
  Number(takesPlants(b)) - Number(takesPlants(a)) || compareNames(a.name, b.name);

export function formatEnd({ removedOn, expectedEndOn }: CropDates): string | null {
  if (removedOn) return formatDay(removedOn);
  return expectedEndOn && `about ${formatDay(expectedEndOn)}`;
}

export function formatStay(dates: CropDates): string {
  const start = formatDay(dates.plantedOn);
  const end = formatEnd(dates);
  return end ? `${start} to ${end}` : `from ${start}`;
}
