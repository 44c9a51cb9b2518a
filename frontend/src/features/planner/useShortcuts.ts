import { useEffect, useEffectEvent } from 'react';
import { useReverter } from '../history/Reverter';
import { useDeleteObject } from '../objects/useDeleteObject';
import { usePlanner } from './context';

const within = (target: EventTarget | null, selector: string) =>
  target instanceof Element && target.closest(selector) !== null;

const OWNS_ITS_KEYS = 'input:not([type=checkbox]), textarea, select, [role=dialog], [role=menu]';

/** Backspace is a Mac's Delete, but is also typed by someone who thinks a field has the focus. */
const deletes = ({ key, target }: KeyboardEvent) =>
  key === 'Delete' || (key === 'Backspace' && within(target, '.plan-surface, .object-list'));

export function useShortcuts() {
  const { canEdit, selection } = usePlanner();
  const { revert } = useReverter();
  const remove = useDeleteObject();

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (!canEdit || event.defaultPrevented || within(event.target, OWNS_ITS_KEYS)) return;
    if ((event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase() === 'z') {
      event.preventDefault();
      revert(event.shiftKey ? 'redo' : 'undo');
    } else if (deletes(event) && !event.repeat && !remove.isPending) {
      if (selection[0]) remove.mutate(selection[0].object);
    }
  });

  useEffect(() => {
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);
}
