// Pans while a drag is held at the edge of the canvas, so that the drag can reach what is out of
// sight.
import { useEffect, useEffectEvent } from 'react';
import { pan, toGarden } from '../../../model/view/viewport';
import type { Pointer } from './tools/state';
import type { Camera } from './useViewport';

const EDGE_PX = 12;
const FASTEST_PX = 14;

/** Pixels a frame along one axis. The further the pointer is past the edge, the faster. */
function panSpeed(position: number, canvasLength: number): number {
  const pastStart = Math.max(0, EDGE_PX - position);
  const pastEnd = Math.max(0, position - (canvasLength - EDGE_PX));
  return Math.max(-FASTEST_PX, Math.min(FASTEST_PX, (pastStart - pastEnd) / 3));
}

export function useEdgePan(
  camera: Camera,
  held: Pointer | undefined,
  onMove: (pointer: Pointer) => void,
) {
  const dx = held ? panSpeed(held.screen.x, camera.size.width) : 0;
  const dy = held ? panSpeed(held.screen.y, camera.size.height) : 0;
  const atEdge = dx !== 0 || dy !== 0;

  const advance = useEffectEvent(() => {
    if (!held) return;
    const viewport = pan(camera.viewport, dx, dy);
    camera.setViewport(viewport);
    onMove({ ...held, at: toGarden(viewport, held.screen) });
  });

  useEffect(() => {
    if (!atEdge) return;
    let frame = requestAnimationFrame(function tick() {
      advance();
      frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [atEdge]);
}
