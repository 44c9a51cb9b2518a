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

function withPlantingsSelected(planner: Planner, ids: number[]): Planner {
  return {
    ...planner,
    view: { ...planner.view, selectedIds: [], selectedPlantingIds: ids },
    selection: [],
    selectedPatches: findPatches(planner.plan, ({ id }) => ids.includes(id)),
  };
}

/**
 * `editsFor` gives the actions on any selection. Their keys act on a crop that has the focus, and
 * never on a selection that the focus has left for some other thing.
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
    const aim: ShortcutTarget = action?.onSelection
      ? shortcutTarget(event.target, view)
      : { at: 'selection' };
    if (aim.at === 'plantings' && editsFor) {
      action = actionFor(event, editsFor(withPlantingsSelected(planner, aim.ids)));
    }
    if (!action || action.disabled || aim.at === 'somethingElse') return;
    event.preventDefault();
    if (event.repeat) return;

    if (aim.at === 'unselectedObject') {
      const name = plan.objects.find(({ id }) => id === aim.id)?.name;
      return showToast({ text: `Select ${name} first.` });
    }
    // Once the crop has gone, a second press must not fall on what was selected before.
    if (aim.at === 'plantings') dispatch({ type: 'select', ids: [], plantingIds: aim.ids });
    action.run();
  });

  useEffect(() => {
    // On the document, to come before the window's listeners, such as the one that stops a turn.
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, []);
}
