import { useEffect, useState } from 'react';

/** Whether the space bar is held, other than to type or to press a button. */
export function useSpaceBar() {
  const [held, setHeld] = useState(false);
  useEffect(() => {
    const abort = new AbortController();
    const onKey = ({ key, type, target }: KeyboardEvent) => {
      const free = target instanceof Element && target.matches('body, .plan-surface');
      if (key === ' ') setHeld(type === 'keydown' && free);
    };
    window.addEventListener('keydown', onKey, abort);
    window.addEventListener('keyup', onKey, abort);
    window.addEventListener('blur', () => setHeld(false), abort);
    return () => abort.abort();
  }, []);
  return held;
}
