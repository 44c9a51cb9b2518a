import { useEffect, useEffectEvent } from 'react';
import { ownsItsKeys } from '../../ui/shortcuts';
import { useDeleteObject } from '../objects/useDeleteObject';
import { usePlanner } from './context';

const within = (target: EventTarget | null, selector: string) =>
  target instanceof Element && target.closest(selector) !== null;

/** Backspace is a Mac's Delete, but is also typed by someone who thinks a field has the focus. */
const deletes = ({ key, target }: KeyboardEvent) =>
  key === 'Delete' || (key === 'Backspace' && within(target, '.plan-surface, .object-list'));

export function useShortcuts() {
  const { canEdit, selection } = usePlanner();
  const remove = useDeleteObject();

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (!canEdit || event.defaultPrevented || ownsItsKeys(event.target)) return;
    if (deletes(event) && !event.repeat && !remove.isPending) {
      if (selection[0]) remove.mutate(selection[0].object);
    }
  });

  useEffect(() => {
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);
}
