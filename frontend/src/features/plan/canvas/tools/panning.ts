import { distance, midpoint, minus, type Point } from '../../../../model/plan/geometry';
import { pan, type Viewport, zoom } from '../../../../model/view/viewport';
import type { Next, Pointer, State } from './state';

/** Ends in `resume`, so that looking around costs no unfinished work. */
export function panning(start: Pointer, viewport: Viewport, resume: Next = null): State {
  const state: State = {
    cursor: 'grabbing',
    feedback: resume?.feedback,
    move({ screen }, editor) {
      const { x, y } = minus(screen, start.screen);
      editor.setViewport(pan(viewport, x, y));
      return state;
    },
    up: () => resume,
  };
  return state;
}

export function pinching(a: Pointer, b: Pointer, viewport: Viewport, resume: Next): State {
  const from = midpoint(a.screen, b.screen);
  const apart = Math.max(1, distance(a.screen, b.screen));
  const at = (first: Point, second: Point): State => ({
    feedback: resume?.feedback,
    move({ id, screen }, editor) {
      const now = id === a.id ? ([screen, second] as const) : ([first, screen] as const);
      const { x, y } = minus(midpoint(...now), from);
      editor.setViewport(pan(zoom(viewport, from, distance(...now) / apart), x, y));
      return at(...now);
    },
    up: () => resume,
  });
  return at(a.screen, b.screen);
}

export const handTool: State = {
  cursor: 'grab',
  down: (pointer, { viewport }) => panning(pointer, viewport),
};
