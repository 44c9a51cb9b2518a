// The drags that move or copy the selected objects or patches.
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
import { magnetsAt, neighbourBoxes } from './magnets';
import type { Editor, Pointer, ToolState } from './state';

export const NEEDS_A_BED = 'Plants go in a bed, a pot or open ground.';

/** How far the pointer has gone. A `straight` move keeps to the axis along which it went furthest. */
function travel(start: Point, end: Point, straight = false) {
  const by = minus(end, start);
  if (!straight) return { by, axes: AXES };
  const axis = Math.abs(by.x) > Math.abs(by.y) ? 'x' : 'y';
  return { by: { x: 0, y: 0, [axis]: by[axis] }, axes: AXES.filter((each) => each === axis) };
}

/** With Alt, copies move and the originals stay. */
export function moving(start: Pointer, placed: PlacedObject[], editor: Editor): ToolState {
  const objects = placed.map(({ object }) => object);
  const box = union(objects.map(bounds));
  const otherBoxes = neighbourBoxes(editor, objects);
  const allBoxes = neighbourBoxes(editor);

  return dragging('move', (pointer) => {
    // A copy can line up with its own original.
    const around = pointer.alt ? allBoxes : otherBoxes;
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
export function movingPatches(start: Pointer, editor: Editor): ToolState {
  const patches = patchesInBeds(editor.scene, editor.view.selectedPlantingIds);
  const wholes = withTheirPieces(patches, editor.plan.plantings);
  const middles = new Map(patches.map((patch) => [patch, patchesCentre([patch])]));
  // Steps run along the bed's sides, however it is turned.
  const frame = { xCm: 0, yCm: 0, rotationDeg: patches[0]?.object.rotationDeg ?? 0 };

  return dragging('move', (pointer) => {
    const { stepCm } = magnetsAt(pointer, editor, []);
    const alongBed = travel(
      intoFrame(frame, start.at),
      intoFrame(frame, pointer.at),
      pointer.shift,
    ).by;
    const by = outOfFrame(frame, {
      x: roundToStep(alongBed.x, stepCm),
      y: roundToStep(alongBed.y, stepCm),
    });
    const bedUnder = (patch: PatchInBed) =>
      bedAt(editor.scene, plus(middles.get(patch) ?? start.at, by))?.object;
    const landing = (patch: PatchInBed) => bedUnder(patch) ?? patch.object;
    const isOffEveryBed = patches.every((patch) => !bedUnder(patch));
    return {
      edit: pointer.alt ? copyPatches(patches, by, landing) : movePatches(wholes, by, landing),
      hovered: patches.map(bedUnder).filter((bed) => bed !== undefined),
      tag: isOffEveryBed ? { at: pointer.at, text: NEEDS_A_BED, faulty: true } : undefined,
    };
  });
}
