import { useEffect, useEffectEvent } from 'react';
import { ownsItsKeys } from '../../ui/shortcuts';
import { type Action, matches } from '../commands/actions';
import { usePlanner } from '../planner/context';

/** Backspace is a Mac's Delete, but is also typed by someone who thinks a field has the focus. */
const standsForDelete = ({ key, target }: KeyboardEvent) =>
  key === 'Backspace' &&
  target instanceof Element &&
  target.closest('.plan, .object-list') !== null;

/** Text that is selected on the page is what Ctrl+C is for. */
const copiesText = ({ key, ctrlKey, metaKey }: KeyboardEvent) =>
  (ctrlKey || metaKey) && key === 'c' && Boolean(getSelection()?.toString());

export function useShortcuts(actions: Action[]) {
  const { view, dispatch } = usePlanner();

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.defaultPrevented || ownsItsKeys(event.target) || copiesText(event)) return;
    if (event.key === 'Escape' && view.tool !== 'select') {
      event.preventDefault();
      return dispatch({ type: 'tool', tool: 'select' });
    }
    const action = actions.find(
      ({ keys }) =>
        keys && (matches(event, keys) || (keys.key === 'Delete' && standsForDelete(event))),
    );
    if (!action || action.disabled) return;
    event.preventDefault();
    if (!event.repeat) action.run();
  });

  useEffect(() => {
    // On the document, to come before the window's listeners, such as the one that stops a turn.
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, []);
}
