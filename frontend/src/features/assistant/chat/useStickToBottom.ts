import { useEffect, useRef } from 'react';

/** Keeps a growing list scrolled to its end, unless the reader has scrolled up. */
export function useStickToBottom() {
  const scroller = useRef<HTMLDivElement>(null);
  const stuck = useRef(true);

  useEffect(() => {
    const element = scroller.current;
    if (!element?.firstElementChild) return;
    let lastTop = 0;
    const onScroll = () => {
      const atEnd = element.scrollHeight - element.scrollTop - element.clientHeight < 40;
      stuck.current = atEnd || (stuck.current && element.scrollTop >= lastTop);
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
    stick: () => {
      stuck.current = true;
    },
  };
}
