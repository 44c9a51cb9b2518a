// Puts the sowing chart's types, such as first early potatoes, under their crops.
import { cropIdOfType } from '../../../model/plants/types';
import { isMine } from '../../../model/season/stockedPlant';
import type { PlantWindows } from '../../../model/season/useWindows';

export interface CropGroup {
  crop: PlantWindows;
  types: PlantWindows[];
  /** The types that show while the rest are folded away. */
  wanted: PlantWindows[];
}

/** The crops of the `chosen` rows, in their order. A type is wanted if it is the gardener's, or was searched for. */
export function cropGroups(all: PlantWindows[], chosen: PlantWindows[], isSearch: boolean) {
  const byId = new Map(all.map((row) => [row.plant.id, row]));
  const groups = new Map<number, CropGroup>();
  for (const row of chosen) {
    const crop = byId.get(cropIdOfType(row.plant) ?? row.plant.id) ?? row;
    if (groups.has(crop.plant.id)) continue;
    const types = all.filter((other) => cropIdOfType(other.plant) === crop.plant.id);
    const wanted = types.filter((type) => (isSearch ? chosen.includes(type) : isMine(type.plant)));
    groups.set(crop.plant.id, { crop, types, wanted });
  }
  return [...groups.values()];
}
