import type { GardenObject } from '../../api/types';
import { anchorOf, boxAround, centreOf, fromPair, outOfFrame, plus } from './geometry';
import type { Patch, Scene } from './scene';

/** A patch, with the bed whose frame it is placed in. */
export interface PatchInBed extends Patch {
  object: GardenObject;
}

export const patchesInBeds = (scene: Scene, ids: number[]): PatchInBed[] =>
  scene.flatMap(({ object, patches }) =>
    patches.filter(({ planting }) => ids.includes(planting.id)).map((p) => ({ ...p, object })),
  );

/** Where one of a planting's `points` is in the garden. */
export const plantPosition = ({ object, planting }: PatchInBed, point: number[]) =>
  outOfFrame(object, plus(anchorOf(planting), fromPair(point)));

export const patchesCentre = (patches: PatchInBed[]) =>
  centreOf(
    boxAround(patches.flatMap((p) => p.planting.points.map((point) => plantPosition(p, point)))),
  );

/** A plant in a pot narrower than its spacing is drawn smaller, or it would hide the pot. */
export const largestPlantCm = (object: GardenObject) =>
  Math.min(object.widthCm, object.heightCm) * 0.95;

export const describePlants = (count: number, name: string) =>
  `${count.toLocaleString()} × ${name}`;
