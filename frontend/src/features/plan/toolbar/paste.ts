// Builds the edit that pastes a clip, or duplicates the selection: where the copies go, and which
// dates their crops get.
import type { Units } from '../../../api/types';
import { FOOT } from '../../../api/units';
import { copyObjects } from '../../../model/edits/copies';
import type { Edit } from '../../../model/edits/edit';
import { savedId } from '../../../model/edits/ids';
import { copyPatches } from '../../../model/edits/patchEdits';
import { offsetBeside } from '../../../model/plan/beside';
import {
  bounds,
  boxContains,
  centreOf,
  minus,
  type Point,
  union,
} from '../../../model/plan/geometry';
import { bedAt } from '../../../model/plan/hit';
import { type PatchInBed, patchesCentre } from '../../../model/plan/patches';
import { plantedAsOne } from '../../../model/plan/pieces';
import { growsOn, type Patch, takesPlants } from '../../../model/plan/scene';
import type { Day } from '../../../model/time/dates';
import type { Planner } from '../../../model/view/usePlanner';
import type { Clip } from './clipboard';

/** A round distance to set copies aside by. */
const STEP_CM: Record<Units, number> = { metric: 30, imperial: FOOT };

/**
 * The copies are centred on `pointer`, if the mouse is over the plan. Otherwise they go near the
 * originals, further off each time. Undefined if patches have no bed to land in.
 */
export function paste(
  copied: Clip,
  planner: Planner,
  pointer: Point | null,
  timesPasted = 1,
): Edit | undefined {
  const clip = redated(copied, planner.date);
  if (clip.objects.length === 0) {
    return pastePatches([...clip.patches, ...clip.pulled], planner, pointer, timesPasted);
  }
  const offset = offsetForObjects(clip, planner, pointer, timesPasted);
  return copyObjects(clip.objects, offset, planner.plan.objects);
}

/** A crop that was copied on another day, and wouldn't be seen on this one, is planted afresh. */
function redated(clip: Clip, day: Day): Clip {
  function redate<P extends Patch>(patch: P): P {
    const { planting } = patch;
    const isOver =
      day !== clip.day && planting.expectedEndOn !== null && planting.expectedEndOn <= day;
    if (growsOn(planting, day) && !isOver) return patch;
    return { ...patch, planting: { ...planting, plantedOn: day, removedOn: null, sownOn: null } };
  }
  const objects = clip.hasAllDates
    ? clip.objects
    : clip.objects.map(({ object, patches }) => ({ object, patches: patches.map(redate) }));
  const patches = clip.patches.map(redate);
  // A patch that is planted afresh has no past, so it leaves its pulled plants behind.
  const pulled = clip.pulled.filter((piece) =>
    patches.some(({ planting }) => plantedAsOne(planting, piece.planting)),
  );
  return { ...clip, objects, patches, pulled };
}

const inWholeCm = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });

/** How far from the originals the copies of objects go. */
function offsetForObjects(
  clip: Clip,
  { scene, plan: { garden } }: Planner,
  pointer: Point | null,
  timesPasted: number,
): Point {
  const objects = clip.objects.map(({ object }) => object);
  const middle = centreOf(union(objects.map(bounds)));
  if (pointer) return inWholeCm(minus(pointer, middle));

  // Their place in a larger garden may be outside this one.
  const plot = { x: 0, y: 0, width: garden.widthCm, height: garden.heightCm };
  if (clip.gardenId !== garden.id && !boxContains(plot, middle)) {
    return inWholeCm(minus(centreOf(plot), middle));
  }

  // A free spot beside them, with room for a path between. Failing that, a little to the south-east.
  const stepCm = STEP_CM[garden.units];
  const standing = scene.map(({ object }) => object);
  const beside = offsetBeside(objects, standing, plot, 2 * stepCm);
  return beside ?? inWholeCm({ x: stepCm * timesPasted, y: stepCm * timesPasted });
}

/** Patches land in the bed under the pointer, or else in the selected bed, or else in their own. */
function pastePatches(
  patches: PatchInBed[],
  { scene, selection }: Planner,
  pointer: Point | null,
  timesPasted: number,
): Edit | undefined {
  const pointedBed = pointer && bedAt(scene, pointer)?.object;
  if (pointer && pointedBed) {
    return copyPatches(patches, minus(pointer, patchesCentre(patches)), () => pointedBed);
  }
  const selectedBed = selection.find(({ object }) => takesPlants(object))?.object;
  if (selectedBed) {
    const offset = minus(centreOf(bounds(selectedBed)), patchesCentre(patches));
    return copyPatches(patches, offset, () => selectedBed);
  }

  const beds = scene.filter(({ object }) => takesPlants(object));
  const bedIds = new Set(beds.map(({ object }) => object.id));
  const theirBedsAreHere = patches.every(({ object }) => bedIds.has(savedId(object.id)));
  if (!theirBedsAreHere) return undefined;
  const spacingCm = Math.max(...patches.map(({ planting }) => planting.spacingCm));
  return copyPatches(patches, { x: 0, y: spacingCm * timesPasted }, ({ object }) => object);
}
