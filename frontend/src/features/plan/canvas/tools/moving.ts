import { moveObjects } from '../../../../model/edits/arrange';
import { copyObjects } from '../../../../model/edits/copies';
import { copyPatches, movePatches, withTheirPieces } from '../../../../model/edits/patchEdits';
import {
  bounds,
  intoFrame,
  minus,
  outOfFrame,
  type Point,
  plus,
  union,
} from '../../../../model/plan/geometry';
import { bedAt } from '../../../../model/plan/hit';
import { type PatchInBed, patchesCentre, patchesInBeds } from '../../../../model/plan/patches';
import type { PlacedObject } from '../../../../model/plan/scene';
import { AXES, gapsAround, roundToStep, snapBox } from '../../../../model/plan/snapping';
import { dragging } from './gestures';
import { magnetsAt, neighbours } from './magnets';
import type { Editor, Pointer, State } from './state';

/** With Shift, only along the axis that the pointer has moved most. */
function travel(start: Point, end: Point, straight = false) {
  const by = minus(end, start);
  if (!straight) return { by, axes: AXES };
  const axis = Math.abs(by.x) > Math.abs(by.y) ? 'x' : 'y';
  return { by: { x: 0, y: 0, [axis]: by[axis] }, axes: AXES.filter((each) => each === axis) };
}

/** With Alt, copies move and the originals stay. */
export function moving(start: Pointer, placed: PlacedObject[], editor: Editor): State {
  const objects = placed.map(({ object }) => object);
  const box = union(objects.map(bounds));
  const [others, all] = [neighbours(editor, objects), neighbours(editor)];

  return dragging('move', (pointer) => {
    const around = pointer.alt ? all : others;
    const { by, axes } = travel(start.at, pointer.at, pointer.shift);
    const magnets = magnetsAt(pointer, editor, around);
    const { at, guides } = snapBox({ ...box, ...plus(box, by) }, magnets, axes);
    const settled = minus(at, box);
    return {
      edit: pointer.alt
        ? copyObjects(placed, settled, editor.plan.objects)
        : moveObjects(objects, settled),
      guides,
      measures: gapsAround({ ...box, ...at }, around),
    };
  });
}

/** A patch whose middle is let go over another bed is transplanted there. */
export function movingPatches(start: Pointer, editor: Editor): State {
  const patches = patchesInBeds(editor.scene, editor.view.selectedPlantingIds);
  const wholes = withTheirPieces(patches, editor.plan.plantings);
  const middles = new Map(patches.map((patch) => [patch, patchesCentre([patch])]));
  // Steps run along the bed's sides, however it is turned.
  const frame = { xCm: 0, yCm: 0, rotationDeg: patches[0]?.object.rotationDeg ?? 0 };

  return dragging('move', (pointer) => {
    const { stepCm } = magnetsAt(pointer, editor, []);
    const own = travel(intoFrame(frame, start.at), intoFrame(frame, pointer.at), pointer.shift).by;
    const by = outOfFrame(frame, { x: roundToStep(own.x, stepCm), y: roundToStep(own.y, stepCm) });
    const bedOf = (patch: PatchInBed) =>
      bedAt(editor.scene, plus(middles.get(patch) ?? start.at, by))?.object;
    const landing = (patch: PatchInBed) => bedOf(patch) ?? patch.object;
    const lost = patches.every((patch) => !bedOf(patch));
    return {
      edit: pointer.alt ? copyPatches(patches, by, landing) : movePatches(wholes, by, landing),
      hovered: patches.flatMap((patch) => bedOf(patch) ?? []),
      tag: lost ? { at: pointer.at, text: NEEDS_A_BED, faulty: true } : undefined,
    };
  });
}

export const NEEDS_A_BED = 'Plants go in a bed, a pot or open ground.';
