// What Escape does while the focus is in the chat: it clears the selection, and with nothing selected
// it stops the running turn. Anywhere else on the page it never stops one.
import { type RefObject, useEffect, useEffectEvent } from 'react';
import { usePlanner } from '../../../model/view/usePlanner';

export function useEscapeInChat(chat: RefObject<HTMLElement | null>, stopTurn: () => void) {
  const { selection, selectedPatches, dispatch } = usePlanner();

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== 'Escape') return;
    // Putting a tool down marks the key as handled. Repeats are ignored too, or holding the key to
    // close a dialog would go on to stop the turn.
    if (event.defaultPrevented || event.isComposing || event.repeat) return;
    if (!(event.target instanceof Node) || !chat.current?.contains(event.target)) return;

    if (selection.length > 0 || selectedPatches.length > 0) dispatch({ type: 'select', ids: [] });
    else stopTurn();
  });

  useEffect(() => {
    // On the window, to come after the plan's shortcuts, which listen on the document.
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);
}
