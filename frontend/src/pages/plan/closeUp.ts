import type { CloseUp } from '../../features/plan/canvas/useViewport';
import { bounds, growBox, union } from '../../model/plan/geometry';
import { patchesInBeds } from '../../model/plan/patches';
import type { Planner } from '../../model/view/usePlanner';

/** Enough to tell where a pot stands. */
const AROUND_CM = 30;

/** The beds that a phone's raised sheet is about, since the whole garden is too small above it. */
export function selectionCloseUp({ selection, scene, view }: Planner): CloseUp | undefined {
  if (view.lastTab !== 'details' && view.lastTab !== 'plants') return undefined;
  const chosen = [...selection, ...patchesInBeds(scene, view.selectedPlantingIds)];
  if (chosen.length === 0) return undefined;
  return {
    key: [...new Set(chosen.map(({ object }) => object.id))].join(),
    box: growBox(union(chosen.map(({ object }) => bounds(object))), AROUND_CM),
  };
}
