import type { KeyboardEvent } from 'react';
import type { Point } from '../../../model/plan/geometry';
import type { ShownPlan } from '../../../model/view/usePlanner';
import type { Tools } from './useTools';
import type { Camera } from './useViewport';

/** Moves the selection a step, and says whether there was any to move. */
export type Nudge = (direction: Point, far: boolean) => boolean;

export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const PAN_PX = 60;

/** The keys that act only while the plan has the focus. */
export function planKeys(tools: Tools, camera: Camera, shown: ShownPlan, nudge?: Nudge) {
  const zooms: Record<string, () => void> = {
    '+': () => camera.zoomBy(1.4),
    '=': () => camera.zoomBy(1.4),
    '-': () => camera.zoomBy(1 / 1.4),
    '0': camera.fitGarden,
  };

  return (event: KeyboardEvent) => {
    const { key } = event;
    const arrow = ARROWS[key];
    if (tools.isPressed()) {
      // Undo, Delete or another tool would pull the ground from under the drag.
      event.preventDefault();
      if (key === 'Escape') tools.send({ type: 'cancel' });
      return;
    }
    if (event.ctrlKey || event.metaKey || event.altKey) return;

    if (key === 'Escape' && !tools.state.unfinished) {
      // Left to bubble: it also puts a tool down, or stops the assistant.
      if (shown.view.tool === 'select') shown.dispatch({ type: 'select', ids: [] });
      return;
    }
    if (key === 'Escape') tools.send({ type: 'cancel' });
    else if (tools.state.keys?.[key]) tools.send({ type: 'key', key });
    else if (zooms[key]) zooms[key]();
    else if (!arrow) return;
    else if (!nudge?.(arrow, event.shiftKey)) camera.panBy(-arrow.x * PAN_PX, -arrow.y * PAN_PX);
    event.preventDefault();
  };
}
