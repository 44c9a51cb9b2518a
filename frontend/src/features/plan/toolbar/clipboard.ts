import { queryClient, queryKeys } from '../../../api/cache';
import type { Plan, Planting, User } from '../../../api/types';
import { copyObjects } from '../../../model/edits/copies';
import type { Edit } from '../../../model/edits/edit';
import { savedId } from '../../../model/edits/ids';
import { copyPatches } from '../../../model/edits/patchEdits';
import { FOOT } from '../../../model/measure/lengths';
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
import { type PatchInBed, patchesCentre, patchesInBeds } from '../../../model/plan/patches';
import { plantedAsOne, pulledPieces } from '../../../model/plan/pieces';
import {
  findPatches,
  growsOn,
  type Patch,
  type PlacedObject,
  takesPlants,
} from '../../../model/plan/scene';
import type { Day } from '../../../model/time/dates';
import type { Planner } from '../../../model/view/usePlanner';

interface Clip {
  gardenId: number;
  /** The day that was shown. */
  day: Day;
  objects: PlacedObject[];
  patches: PatchInBed[];
  /** Plants that had been pulled from the patches by that day. */
  pulled?: PatchInBed[];
  /** The objects hold their crops of every date, which stay as they are. */
  whole?: boolean;
}

const whoIsIn = () => queryClient.getQueryData<User | null>(queryKeys.me)?.id;
let held: { clip: Clip; owner: number | undefined; pasted: number } | undefined;

/** It outlasts the page, so that a bed can be pasted into another garden, but not the login. */
export const clipboard = {
  put(clip: Clip) {
    held = { clip, owner: whoIsIn(), pasted: 0 };
  },
  take: () => (held && held.owner === whoIsIn() ? { clip: held.clip, turn: ++held.pasted } : null),
};

export const clipOf = ({ selection, scene, view, date, garden }: Planner): Clip => ({
  gardenId: garden.id,
  day: date,
  objects: selection,
  patches: patchesInBeds(scene, view.selectedPlantingIds),
});

function sitedOnAnyDay(plan: Plan, plantings: Planting[]): PatchInBed[] {
  return findPatches(plan, (planting) => plantings.includes(planting)).flatMap((patch) => {
    const object = plan.objects.find(({ id }) => id === patch.planting.objectId);
    return object ? [{ ...patch, object }] : [];
  });
}

/** All that a cut deletes must come along: a bed's crops of every date, a patch's pulled plants. */
export function cutOf(planner: Planner): Clip {
  const { plan, date, selection, selectedPatches } = planner;
  const objects = selection.map(({ object }) => ({
    object,
    patches: findPatches(plan, ({ objectId }) => objectId === object.id),
  }));
  const chosen = selectedPatches.map(({ planting }) => planting);
  const pieces = pulledPieces(chosen, plan.plantings);
  const standing = pieces.filter((piece) => growsOn(piece, date));
  const gone = pieces.filter((piece) => !growsOn(piece, date));
  return {
    ...clipOf(planner),
    objects,
    patches: sitedOnAnyDay(plan, [...chosen, ...standing]),
    pulled: sitedOnAnyDay(plan, gone),
    whole: true,
  };
}

/** What was copied on another day, and wouldn't be seen on this one, is planted afresh. */
function onDay(clip: Clip, day: Day): Clip {
  const dates = { plantedOn: day, removedOn: null, sownOn: null };
  const redated = <P extends Patch>(patch: P): P => {
    const { expectedEndOn } = patch.planting;
    const over = day !== clip.day && expectedEndOn !== null && expectedEndOn <= day;
    const keeps = growsOn(patch.planting, day) && !over;
    return keeps ? patch : { ...patch, planting: { ...patch.planting, ...dates } };
  };
  const objects = clip.whole
    ? clip.objects
    : clip.objects.map(({ object, patches }) => ({ object, patches: patches.map(redated) }));
  const patches = clip.patches.map(redated);
  // A patch that is planted afresh has no past.
  const pulled = clip.pulled?.filter((piece) =>
    patches.some(({ planting }) => plantedAsOne(planting, piece.planting)),
  );
  return { ...clip, objects, patches: [...patches, ...(pulled ?? [])] };
}

/**
 * Copies centred on `at`, or else in a free spot beside the originals, or else `steps` to the
 * south-east. Patches need a bed to land in.
 */
export function paste(
  copied: Clip,
  planner: Planner,
  at: Point | null,
  steps = 1,
): Edit | undefined {
  const { scene, selection, plan } = planner;
  const clip = onDay(copied, planner.date);
  const step = plan.garden.units === 'metric' ? 30 : FOOT;
  const aside = { x: step * steps, y: step * steps };

  if (clip.objects.length > 0) {
    const objects = clip.objects.map(({ object }) => object);
    const middle = centreOf(union(objects.map(bounds)));
    const plot = { x: 0, y: 0, width: plan.garden.widthCm, height: plan.garden.heightCm };
    // Its place in a larger garden may be off this one.
    const strays = clip.gardenId !== plan.garden.id && !boxContains(plot, middle);
    const target = at ?? (strays ? centreOf(plot) : null);
    const standing = scene.map(({ object }) => object);
    // Two steps make a path between beds.
    const free = target ? undefined : offsetBeside(objects, standing, plot, 2 * step);
    const by = target ? minus(target, middle) : aside;
    const rounded = { x: Math.round(by.x), y: Math.round(by.y) };
    return copyObjects(clip.objects, free ?? rounded, plan.objects);
  }

  const pointed = at && bedAt(scene, at)?.object;
  const bed = pointed ?? selection.find(({ object }) => takesPlants(object))?.object;
  if (bed) {
    const target = pointed ? at : centreOf(bounds(bed));
    return copyPatches(clip.patches, minus(target, patchesCentre(clip.patches)), () => bed);
  }
  const here = new Set(
    scene.filter(({ object }) => takesPlants(object)).map(({ object }) => object.id),
  );
  if (!clip.patches.every(({ object }) => here.has(savedId(object.id)))) return undefined;
  const spacing = Math.max(...clip.patches.map(({ planting }) => planting.spacingCm));
  return copyPatches(clip.patches, { x: 0, y: spacing * steps }, ({ object }) => object);
}
