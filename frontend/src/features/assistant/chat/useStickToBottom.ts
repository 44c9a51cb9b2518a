// Keeps a growing list scrolled to its end, unless the reader has scrolled up.
import { useEffect, useRef } from 'react';

/** Within this distance of the end, the reader counts as being at it. */
const NEAR_END_PX = 40;

/** Put `scroller` on the scrolling element. `stickToBottom` follows the end again after a scroll up. */
export function useStickToBottom() {
  const scroller = useRef<HTMLDivElement>(null);
  const stuck = useRef(true);

  useEffect(() => {
    const element = scroller.current;
    if (!element?.firstElementChild) return;
    let lastTop = 0;
    const onScroll = () => {
      const distanceToEnd = element.scrollHeight - element.scrollTop - element.clientHeight;
      if (distanceToEnd < NEAR_END_PX) stuck.current = true;
      else if (element.scrollTop < lastTop) stuck.current = false;
      lastTop = element.scrollTop;
    };
    const observer = new ResizeObserver(() => {
      if (stuck.current) element.scrollTop = element.scrollHeight;
    });
    observer.observe(element);
    observer.observe(element.firstElementChild);
    element.addEventListener('scroll', onScroll);
    return () => {
      observer.disconnect();
      element.removeEventListener('scroll', onScroll);
    };
  }, []);

  return {
    scroller,
    stickToBottom: () => {
      stuck.current = true;
    },
  };
}
