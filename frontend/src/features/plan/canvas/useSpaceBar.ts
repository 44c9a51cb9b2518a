// Follows the space bar, which makes any tool pan while it is held.
import { useEffect, useState } from 'react';

/** Whether the space bar is held, other than to type or to press a button. */
export function useSpaceBar() {
  const [held, setHeld] = useState(false);
  useEffect(() => {
    const abort = new AbortController();
    const onKey = ({ key, type, target }: KeyboardEvent) => {
      const isOnPlan = target instanceof Element && target.matches('body, .plan-surface');
      if (key === ' ') setHeld(type === 'keydown' && isOnPlan);
    };
    window.addEventListener('keydown', onKey, { signal: abort.signal });
    window.addEventListener('keyup', onKey, { signal: abort.signal });
    window.addEventListener('blur', () => setHeld(false), { signal: abort.signal });
    return () => abort.abort();
  }, []);
  return held;
}
