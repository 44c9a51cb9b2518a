// Tells someone who is watching the assistant work from someone who has gone back to their own work.
import { useEffect, useRef } from 'react';

const SIGNS_OF_WORK = ['pointerdown', 'keydown', 'input', 'wheel'];
/** Reading the chat, pausing a loop and lowering a phone's sheet to see the plan are part of watching. */
const USED_WHILE_WATCHING = '.chat, .loop-strip, .sheet-handle';

/** The user is watching from `startWatching` until they next use any other part of the page. */
export function useOnlyWatching() {
  const watching = useRef(false);

  useEffect(() => {
    function onActivity({ target }: Event) {
      const isPartOfWatching = target instanceof Element && target.closest(USED_WHILE_WATCHING);
      if (!isPartOfWatching) watching.current = false;
    }
    const listening = new AbortController();
    const options = { capture: true, passive: true, signal: listening.signal };
    for (const type of SIGNS_OF_WORK) window.addEventListener(type, onActivity, options);
    return () => listening.abort();
  }, []);

  return {
    isOnlyWatching: () => watching.current,
    startWatching: () => {
      watching.current = true;
    },
  };
}
