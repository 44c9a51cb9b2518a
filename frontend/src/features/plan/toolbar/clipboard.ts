// The plan's own clipboard, and what copying and cutting put on it.
import { queryClient, queryKeys } from '../../../api/cache';
import type { Plan, Planting, User } from '../../../api/types';
import { type PatchInBed, patchesInBeds } from '../../../model/plan/patches';
import { pulledPieces } from '../../../model/plan/pieces';
import { findPatches, growsOn, type PlacedObject } from '../../../model/plan/scene';
import type { Day } from '../../../model/time/dates';
import type { Planner } from '../../../model/view/usePlanner';

/** Some objects or some patches, as they were when they were copied or cut. */
export interface Clip {
  gardenId: number;
  /** The day that was shown. */
  day: Day;
  objects: PlacedObject[];
  patches: PatchInBed[];
  /** Plants that had been pulled from the patches by that day. */
  pulled: PatchInBed[];
  /** Whether the objects hold their crops of every date, which are then pasted as they are. */
  hasAllDates: boolean;
}

const signedInUserId = () => queryClient.getQueryData<User | null>(queryKeys.me)?.id;

let held: { clip: Clip; userId: number | undefined; timesPasted: number } | undefined;

/** It outlasts the page, so that a bed can be pasted into another garden, but only by the same user. */
export const clipboard = {
  put(clip: Clip) {
    held = { clip, userId: signedInUserId(), timesPasted: 0 };
  },
  /** The clip, and how often it has been pasted, this time included. */
  take() {
    if (!held || held.userId !== signedInUserId()) return null;
    held.timesPasted++;
    return { clip: held.clip, timesPasted: held.timesPasted };
  },
};

/** A copy takes the selection as it is on the day shown. */
export function clipToCopy({ selection, scene, view, date, garden }: Planner): Clip {
  return {
    gardenId: garden.id,
    day: date,
    objects: selection,
    patches: patchesInBeds(scene, view.selectedPlantingIds),
    pulled: [],
    hasAllDates: false,
  };
}

/** A cut takes all that it deletes: a bed's crops of every date, and a patch's pulled plants. */
export function clipToCut({ garden, plan, date, selection, selectedPatches }: Planner): Clip {
  const objects = selection.map(({ object }) => ({
    object,
    patches: findPatches(plan, ({ objectId }) => objectId === object.id),
  }));
  const chosen = selectedPatches.map(({ planting }) => planting);
  const pieces = pulledPieces(chosen, plan.plantings);
  const standing = pieces.filter((piece) => growsOn(piece, date));
  const gone = pieces.filter((piece) => !growsOn(piece, date));
  return {
    gardenId: garden.id,
    day: date,
    objects,
    patches: withPlantsAndBeds(plan, [...chosen, ...standing]),
    pulled: withPlantsAndBeds(plan, gone),
    hasAllDates: true,
  };
}

/** Looks up each planting's plant and bed, whether or not it grows on the day shown. */
function withPlantsAndBeds(plan: Plan, plantings: Planting[]): PatchInBed[] {
  const found: PatchInBed[] = [];
  for (const patch of findPatches(plan, (planting) => plantings.includes(planting))) {
    const object = plan.objects.find(({ id }) => id === patch.planting.objectId);
    if (object) found.push({ ...patch, object });
  }
  return found;
}
