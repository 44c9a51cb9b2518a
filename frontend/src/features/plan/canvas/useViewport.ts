// The plan's camera: which part of the garden is on screen, and the ways to pan and zoom.
import { type RefObject, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Plot } from '../../../api/types';
import { type Box, centreOf, overlaps, type Point } from '../../../model/plan/geometry';
import {
  fitAround,
  fitInto,
  type Inset,
  pan,
  toScreen,
  type Viewport,
  zoom,
} from '../../../model/view/viewport';
import { useElementSize } from '../../../ui/hooks';

/** How much a key or a button zooms. */
export const ZOOM_STEP = 1.4;

export type Camera = ReturnType<typeof useViewport>;

/** A part of the garden to look at for a while. Afterwards the view is as it was before. */
export interface CloseUp {
  /** While this stays the same, panning and zooming are kept. */
  key: string;
  box: Box;
}

export function pointInElement(
  element: Element,
  event: { clientX: number; clientY: number },
): Point {
  const { left, top } = element.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** Pan and zoom. Until it is moved, the viewport follows the sizes of the garden and the window. */
export function useViewport(
  ref: RefObject<HTMLElement | null>,
  garden: Plot,
  inset?: Inset,
  closeUp?: CloseUp,
) {
  const size = useElementSize(ref);
  // Each is null until the user pans or zooms. A close-up leaves the usual one as it was.
  const [usualViewport, setUsualViewport] = useState<Viewport | null>(null);
  const [closeUpViewport, setCloseUpViewport] = useState<Viewport | null>(null);
  const chosen = closeUp ? closeUpViewport : usualViewport;
  const setViewport = closeUp ? setCloseUpViewport : setUsualViewport;

  const [lastCloseUpKey, setLastCloseUpKey] = useState(closeUp?.key);
  if (lastCloseUpKey !== closeUp?.key) {
    setLastCloseUpKey(closeUp?.key);
    if (closeUp) setCloseUpViewport(null);
  }

  const whole = fitInto({ width: garden.widthCm, height: garden.heightCm }, size, inset);
  const fitted = closeUp ? fitAround(closeUp.box, size, inset) : whole;

  const update = (change: (viewport: Viewport) => Viewport) =>
    setViewport((current) => change(current ?? fitted));

  const zoomBy = (factor: number, anchor = { x: size.width / 2, y: size.height / 2 }) =>
    update((viewport) => zoom(viewport, anchor, factor));

  const panBy = (dx: number, dy: number) => update((viewport) => pan(viewport, dx, dy));

  const zoomTo = (box: Box) => setViewport(fitAround(box, size, inset));

  /** Pans to something only if it is out of sight. */
  function reveal(box: Box) {
    const screen = { x: 0, y: 0, ...size };
    const shown = toScreen(chosen ?? fitted, box);
    if (size.width === 0 || overlaps(screen, shown)) return;
    panBy(centreOf(screen).x - centreOf(shown).x, centreOf(screen).y - centreOf(shown).y);
  }

  // Nothing says which device scrolled, but only a trackpad scrolls both ways at once.
  const trackpad = useRef(false);

  const onWheel = useEffectEvent((event: WheelEvent, element: Element) => {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
    const across = event.deltaX * unit;
    const down = event.deltaY * unit;
    if (across !== 0 && down !== 0) trackpad.current = true;
    // A trackpad scrolls the plan, and a mouse's wheel zooms it.
    if (!event.ctrlKey && !event.metaKey && (trackpad.current || across !== 0)) {
      panBy(-across, -down);
      return;
    }
    // A trackpad's pinch arrives as a wheel with Ctrl, in much smaller steps.
    const amount = Math.max(-0.4, Math.min(0.4, down * (event.ctrlKey ? 0.01 : 0.002)));
    zoomBy(Math.exp(-amount), pointInElement(element, event));
  });

  useEffect(() => {
    const element = ref.current;
    if (!element) return;
    // React's own wheel listener is passive, and so can't stop the page from zooming.
    const listener = (event: WheelEvent) => onWheel(event, element);
    // Despite `touch-action`, Chromium ends a quick drag with an unseen fling that eats the next tap.
    const noFling = (event: TouchEvent) => event.preventDefault();
    const abort = new AbortController();
    const options = { passive: false, signal: abort.signal };
    element.addEventListener('wheel', listener, options);
    element.addEventListener('touchmove', noFling, options);
    return () => abort.abort();
  }, [ref]);

  return {
    size,
    viewport: chosen ?? fitted,
    setViewport,
    zoomBy,
    zoomTo,
    panBy,
    reveal,
    fitGarden: () => setViewport(closeUp ? whole : null),
  };
}
