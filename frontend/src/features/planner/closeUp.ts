import { bounds, grown, union } from '../canvas/geometry';
import type { CloseUp } from '../canvas/useViewport';
import { sitedIn } from '../planting/patches';
import type { Planner } from './context';

/** Enough to tell where a pot stands. */
const AROUND_CM = 30;

/** The beds that a phone's raised sheet is about, since the whole garden is too small above it. */
export function closeUpOf({ selection, scene, view }: Planner): CloseUp | undefined {
  if (view.lastTab !== 'details' && view.lastTab !== 'plants') return undefined;
  const chosen = [...selection, ...sitedIn(scene, view.selectedPlantingIds)];
  if (chosen.length === 0) return undefined;
  return {
    key: [...new Set(chosen.map(({ object }) => object.id))].join(),
    box: grown(union(chosen.map(({ object }) => bounds(object))), AROUND_CM),
  };
}
