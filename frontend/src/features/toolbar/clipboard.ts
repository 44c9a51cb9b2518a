import { keys, queryClient } from '../../api/cache';
import type { User } from '../../api/types';
import { bounds, centreOf, minus, type Point, union } from '../canvas/geometry';
import { bedAt } from '../canvas/hit';
import { FOOT } from '../measure/lengths';
import { copies } from '../objects/copies';
import type { Planner } from '../planner/context';
import type { Edit } from '../planner/edits';
import { type PlacedObject, takesPlants } from '../planner/scene';
import { copyPatches, middleOf, type Sited, sitedIn } from '../planting/patches';

export interface Clip {
  objects: PlacedObject[];
  patches: Sited[];
}

const whoIsIn = () => queryClient.getQueryData<User | null>(keys.me)?.id;
let held: { clip: Clip; owner: number | undefined; pasted: number } | undefined;

/** It outlasts the page, so that a bed can be pasted into another garden, but not the login. */
export const clipboard = {
  put(clip: Clip) {
    held = { clip, owner: whoIsIn(), pasted: 0 };
  },
  take: () => (held && held.owner === whoIsIn() ? { clip: held.clip, turn: ++held.pasted } : null),
};

export const clipOf = ({ selection, scene, view }: Planner): Clip => ({
  objects: selection,
  patches: sitedIn(scene, view.selectedPlantingIds),
});

/** Copies centred on `at`, or else `steps` to the south-east. Patches need a bed to land in. */
export function paste(clip: Clip, planner: Planner, at: Point | null, steps = 1): Edit | undefined {
  const { scene, selection, plan } = planner;
  const step = (plan.garden.units === 'metric' ? 30 : FOOT) * steps;
  const aside = { x: step, y: step };

  if (clip.objects.length > 0) {
    const middle = centreOf(union(clip.objects.map(({ object }) => bounds(object))));
    const by = at ? minus(at, middle) : aside;
    return copies(clip.objects, { x: Math.round(by.x), y: Math.round(by.y) }, plan.objects);
  }

  const pointed = at && bedAt(scene, at)?.object;
  const bed = pointed ?? selection.find(({ object }) => takesPlants(object))?.object;
  if (bed) {
    const target = pointed ? at : centreOf(bounds(bed));
    return copyPatches(clip.patches, minus(target, middleOf(clip.patches)), () => bed);
  }
  const here = new Set(scene.map(({ object }) => object.id));
  if (!clip.patches.every(({ object }) => here.has(object.id))) return undefined;
  const spacing = Math.max(...clip.patches.map(({ planting }) => planting.spacingCm));
  return copyPatches(clip.patches, { x: 0, y: spacing * steps }, ({ object }) => object);
}
