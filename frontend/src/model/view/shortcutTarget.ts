// Decides what a shortcut such as Delete acts on: the selection, or the row of a list that has the
// focus.
import type { View } from './view';

/** Marks an element as standing for a crop, which the shortcuts act on while it has the focus. */
export const standsForPlantings = (ids: number[]) => ({ 'data-plantings': ids.join() });

/** Marks an element as standing for an object. */
export const standsForObject = (id: number) => ({ 'data-object': id });

/** What a shortcut such as Delete is aimed at. */
export type ShortcutTarget =
  | { at: 'selection' }
  | { at: 'plantings'; ids: number[] }
  | { at: 'unselectedObject'; id: number }
  /** An entry of some other list, such as the history or the journal. */
  | { at: 'somethingElse' };

const THINGS = '[data-plantings], [data-object], li, article, .list-button[href]';

export function shortcutTarget(focused: EventTarget | null, view: View): ShortcutTarget {
  const thing = focused instanceof Element ? focused.closest<HTMLElement>(THINGS) : null;
  if (!thing) return { at: 'selection' };
  const { plantings, object } = thing.dataset;
  if (plantings) {
    const ids = plantings.split(',').map(Number);
    const areSelected = ids.every((id) => view.selectedPlantingIds.includes(id));
    return areSelected ? { at: 'selection' } : { at: 'plantings', ids };
  }
  if (object) {
    const id = Number(object);
    return view.selectedIds.includes(id) ? { at: 'selection' } : { at: 'unselectedObject', id };
  }
  return { at: 'somethingElse' };
}
