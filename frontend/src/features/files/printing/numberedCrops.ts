// Numbers the crops on a printed plan, since their leaves can't be told apart in black and white.
import type { GardenObject } from '../../../api/types';
import { bedsFirst, type Crop, cropsByObject } from '../../../model/plan/crops';
import { growsOn } from '../../../model/plan/scene';
import type { Subject } from './drawPlan';

export interface NumberedCrop {
  number: number;
  crop: Crop;
  object: GardenObject;
}

/** What grows on the day, bed by bed. */
export function numberedCrops({ plan, date, scene }: Subject): NumberedCrop[] {
  const crops = cropsByObject(plan, (planting) => growsOn(planting, date));
  const numbered: NumberedCrop[] = [];
  for (const object of scene.map((placed) => placed.object).sort(bedsFirst)) {
    for (const crop of crops.get(object.id) ?? []) {
      numbered.push({ number: numbered.length + 1, crop, object });
    }
  }
  return numbered;
}
