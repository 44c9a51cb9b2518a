import { useEffect, useEffectEvent } from 'react';
import { pan, toGarden } from '../../../model/view/viewport';
import type { Pointer } from './tools/state';
import type { Camera } from './useViewport';

const EDGE_PX = 12;
const FASTEST_PX = 14;

/** Pixels a frame, faster the further past the edge. */
function speed(at: number, extent: number): number {
  const past = Math.max(0, EDGE_PX - at) - Math.max(0, at - (extent - EDGE_PX));
  return Math.max(-FASTEST_PX, Math.min(FASTEST_PX, past / 3));
}

/** Pans while a drag is held at the edge of the canvas, so that it can reach what is out of sight. */
export function useEdgePan(
  camera: Camera,
  held: Pointer | undefined,
  onMove: (pointer: Pointer) => void,
) {
  const dx = held ? speed(held.screen.x, camera.size.width) : 0;
  const dy = held ? speed(held.screen.y, camera.size.height) : 0;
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
