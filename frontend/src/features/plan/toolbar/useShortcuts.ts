// Runs the plan's actions from the keyboard.
import { useEffect, useEffectEvent } from 'react';
import { findPatches } from '../../../model/plan/scene';
import { type ShortcutTarget, shortcutTarget } from '../../../model/view/shortcutTarget';
import { type Planner, usePlanner } from '../../../model/view/usePlanner';
import { ownsItsKeys } from '../../../ui/shortcuts';
import { showToast } from '../../../ui/toast';
import { type Action, matches } from '../../commandPalette/actions';

/** Backspace is a Mac's Delete, but is also typed by someone who thinks a field has the focus. */
const standsForDelete = ({ key, target }: KeyboardEvent) =>
  key === 'Backspace' &&
  target instanceof Element &&
  target.closest('.plan, .object-list, .crop-bar') !== null;

/** Text that is selected on the page is what Ctrl+C is for. */
const copiesText = ({ key, ctrlKey, metaKey }: KeyboardEvent) =>
  (ctrlKey || metaKey) && key === 'c' && Boolean(getSelection()?.toString());

function actionFor(event: KeyboardEvent, actions: Action[]) {
  return actions.find(
    ({ keys }) =>
      keys && (matches(event, keys) || (keys.key === 'Delete' && standsForDelete(event))),
  );
}

/** The planner as it would be with these plantings selected. */
function withPlantingsSelected(planner: Planner, ids: number[]): Planner {
  return {
    ...planner,
    view: { ...planner.view, selectedIds: [], selectedPlantingIds: ids },
    selection: [],
    selectedPatches: findPatches(planner.plan, ({ id }) => ids.includes(id)),
  };
}

/**
 * An action on the selection acts on what has the focus. If that is a crop in a list or on the
 * timeline, `editsFor` gives the actions for that crop. If it is something else altogether, the key
 * does nothing, since the user can't have meant the selection.
 */
export function useShortcuts(actions: Action[], editsFor?: (planner: Planner) => Action[]) {
  const planner = usePlanner();
  const { plan, view, dispatch } = planner;

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.defaultPrevented || ownsItsKeys(event.target) || copiesText(event)) return;
    if (event.key === 'Escape' && view.tool !== 'select') {
      event.preventDefault();
      return dispatch({ type: 'tool', tool: 'select' });
    }
    let action = actionFor(event, actions);
    const focused: ShortcutTarget = action?.onSelection
      ? shortcutTarget(event.target, view)
      : { at: 'selection' };
    if (focused.at === 'plantings' && editsFor) {
      action = actionFor(event, editsFor(withPlantingsSelected(planner, focused.ids)));
    }
    if (!action || action.disabled || focused.at === 'somethingElse') return;
    event.preventDefault();
    if (event.repeat) return;

    if (focused.at === 'unselectedObject') {
      const name = plan.objects.find(({ id }) => id === focused.id)?.name;
      return showToast({ text: `Select ${name} first.` });
    }
    // Select the crop, so that once it is deleted a second press can't hit an earlier selection.
    if (focused.at === 'plantings') dispatch({ type: 'select', ids: [], plantingIds: focused.ids });
    action.run();
  });

  useEffect(() => {
    // On the document, to come before the window's listeners, such as the one that stops a turn.
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, []);
}
