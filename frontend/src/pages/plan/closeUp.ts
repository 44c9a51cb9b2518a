// A phone's raised sheet leaves little room for the plan, so the plan then shows only the beds that
// the sheet is about.
import type { CloseUp } from '../../features/plan/canvas/useViewport';
import { bounds, growBox, union } from '../../model/plan/geometry';
import { patchesInBeds } from '../../model/plan/patches';
import type { Planner } from '../../model/view/usePlanner';

/** The margin around the beds, which is enough to tell where a pot stands. */
const AROUND_CM = 30;

export function selectionCloseUp({ selection, scene, view }: Planner): CloseUp | undefined {
  if (view.lastTab !== 'details' && view.lastTab !== 'plants') return undefined;
  const chosen = [...selection, ...patchesInBeds(scene, view.selectedPlantingIds)];
  if (chosen.length === 0) return undefined;
  return {
    key: [...new Set(chosen.map(({ object }) => object.id))].join(),
    box: growBox(union(chosen.map(({ object }) => bounds(object))), AROUND_CM),
  };
}
