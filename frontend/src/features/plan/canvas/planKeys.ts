// The keys that act only while the plan has the focus: arrows, zooming, Escape, and those of the
// tool in use.
import type { KeyboardEvent } from 'react';
import type { Point } from '../../../model/plan/geometry';
import type { ShownPlan } from '../../../model/view/usePlanner';
import type { Tools } from './useTools';
import { type Camera, ZOOM_STEP } from './useViewport';

/** Moves the selection a step, and says whether there was any to move. */
export type Nudge = (direction: Point, far: boolean) => boolean;

export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const PAN_PX = 60;

export function planKeys(tools: Tools, camera: Camera, shown: ShownPlan, nudge?: Nudge) {
  /** Does what the key stands for, and says whether it stands for anything. */
  function runKey({ key, shiftKey }: KeyboardEvent): boolean {
    const arrow = ARROWS[key];
    if (key === 'Escape') {
      tools.send({ type: 'cancel' });
    } else if (tools.state.keys?.[key]) {
      tools.send({ type: 'key', key });
    } else if (key === '+' || key === '=') {
      camera.zoomBy(ZOOM_STEP);
    } else if (key === '-') {
      camera.zoomBy(1 / ZOOM_STEP);
    } else if (key === '0') {
      camera.fitGarden();
    } else if (arrow) {
      const movedSelection = nudge?.(arrow, shiftKey);
      if (!movedSelection) camera.panBy(-arrow.x * PAN_PX, -arrow.y * PAN_PX);
    } else {
      return false;
    }
    return true;
  }

  return function onKeyDown(event: KeyboardEvent) {
    if (tools.isPressed()) {
      // During a drag, Undo, Delete or another tool would change what is being dragged.
      event.preventDefault();
      if (event.key === 'Escape') tools.send({ type: 'cancel' });
      return;
    }
    if (event.ctrlKey || event.metaKey || event.altKey) return;

    if (event.key === 'Escape' && !tools.state.unfinished) {
      // The page gets this Escape too, and uses it to put a tool down.
      if (shown.view.tool === 'select') shown.dispatch({ type: 'select', ids: [] });
      return;
    }
    if (runKey(event)) event.preventDefault();
  };
}
