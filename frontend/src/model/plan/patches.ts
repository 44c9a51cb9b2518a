// Where the plants of a patch stand in the garden. A patch is a planting together with its plant.
import type { GardenObject } from '../../api/types';
import { anchorOf, boxAround, centreOf, fromPair, outOfFrame, type Point, plus } from './geometry';
import type { Patch, Scene } from './scene';

/** A patch, with the bed whose frame it is placed in. */
export interface PatchInBed extends Patch {
  object: GardenObject;
}

/** The patches of a scene that have these planting ids. */
export function patchesInBeds(scene: Scene, plantingIds: number[]): PatchInBed[] {
  const found: PatchInBed[] = [];
  for (const { object, patches } of scene) {
    for (const patch of patches) {
      if (plantingIds.includes(patch.planting.id)) found.push({ ...patch, object });
    }
  }
  return found;
}

/** Where one of a planting's `points` is in the garden. */
export const plantPosition = ({ object, planting }: PatchInBed, point: number[]) =>
  outOfFrame(object, plus(anchorOf(planting), fromPair(point)));

export function patchesCentre(patches: PatchInBed[]): Point {
  const positions: Point[] = [];
  for (const patch of patches) {
    for (const point of patch.planting.points) positions.push(plantPosition(patch, point));
  }
  return centreOf(boxAround(positions));
}

/** A plant in a pot narrower than its spacing is drawn smaller, or it would hide the pot. */
export const largestPlantCm = (object: GardenObject) =>
  Math.min(object.widthCm, object.heightCm) * 0.95;

export const describePlants = (count: number, name: string) =>
  `${count.toLocaleString()} × ${name}`;
