import {
  anchorOf,
  type Box,
  boxAround,
  fromPair,
  growBox,
  ownBox,
  placedBox,
  plus,
  union,
} from '../../../../model/plan/geometry';
import { largestPlantCm } from '../../../../model/plan/patches';
import type { Patch, PlacedObject, Scene } from '../../../../model/plan/scene';
import type { View } from '../../../../model/view/view';

/** An object with its plants, ready to paint. Its boxes hold all the paint, in the garden's frame. */
export interface Figure extends PlacedObject {
  preview: View['preview'];
  box: Box;
  layers: { patch: Patch; opacity: number; box: Box }[];
}

function figureOf({ object, patches }: PlacedObject, preview: View['preview']): Figure {
  function layer(patch: Patch, opacity: number) {
    const { planting } = patch;
    const centres = boxAround(planting.points.map(fromPair));
    const radius = Math.min(planting.spacingCm, largestPlantCm(object)) / 2;
    const leaves = growBox({ ...centres, ...plus(centres, anchorOf(planting)) }, radius);
    return { patch, opacity, box: placedBox(object, leaves) };
  }
  const layers = [
    ...patches.map((patch) => layer(patch, preview?.replaces || patch.spent ? 0.3 : 1)),
    ...(preview ? [layer(preview, 0.6)] : []),
  ].filter(({ patch }) => patch.planting.points.length > 0);
  const shadowCm = Math.min(object.widthCm, object.heightCm) * 0.13;
  const shadowed = placedBox(object, growBox(ownBox(object), shadowCm));
  const box = union([shadowed, ...layers.map(({ box }) => box)]);
  return { object, patches, preview, layers, box };
}

/** Each new scene wraps the same rows afresh. */
function samePatches(a: Patch[], b: Patch[]): boolean {
  const same = ({ planting, plant, over, spent }: Patch, index: number) => {
    const other = b[index];
    return (
      other?.planting === planting &&
      other.plant === plant &&
      other.over === over &&
      other.spent === spent
    );
  };
  return a.length === b.length && a.every(same);
}

/** The last figure made for each object, so that one that looks the same is the same. */
const made = new WeakMap<PlacedObject['object'], Figure>();

export const sceneFigures = (scene: Scene, previewed: View['preview']): Figure[] =>
  scene.map((placed) => {
    const preview = previewed?.planting.objectId === placed.object.id ? previewed : null;
    const last = made.get(placed.object);
    if (last?.preview === preview && samePatches(last.patches, placed.patches)) return last;
    const figure = figureOf(placed, preview);
    made.set(placed.object, figure);
    return figure;
  });

/** Where two lists of figures paint differently. */
export function changedBoxes(before: Figure[], after: Figure[]): Box[] {
  const [old, kept] = [new Set(before), new Set(after)];
  return [...before, ...after]
    .filter((figure) => !old.has(figure) || !kept.has(figure))
    .map(({ box }) => box);
}
