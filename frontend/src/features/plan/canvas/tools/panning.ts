// Looking around: a drag that pans, a pinch that zooms, and the Hand tool.
import { distance, midpoint, minus, type Point } from '../../../../model/plan/geometry';
import { pan, type Viewport, zoom } from '../../../../model/view/viewport';
import type { NextState, Pointer, ToolState } from './state';

/** Letting go returns to `resume`, so that a pan doesn't lose a half-drawn polygon. */
export function panning(start: Pointer, viewport: Viewport, resume: NextState = null): ToolState {
  const state: ToolState = {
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

/** Two fingers pan and zoom, measured from where they came down and the viewport at that time. */
export function pinching(a: Pointer, b: Pointer, viewport: Viewport, resume: NextState): ToolState {
  const startMiddle = midpoint(a.screen, b.screen);
  const startGap = Math.max(1, distance(a.screen, b.screen));

  function withFingersAt(first: Point, second: Point): ToolState {
    return {
      feedback: resume?.feedback,
      move({ id, screen }, editor) {
        const firstNow = id === a.id ? screen : first;
        const secondNow = id === a.id ? second : screen;
        const zoomed = zoom(viewport, startMiddle, distance(firstNow, secondNow) / startGap);
        const shift = minus(midpoint(firstNow, secondNow), startMiddle);
        editor.setViewport(pan(zoomed, shift.x, shift.y));
        return withFingersAt(firstNow, secondNow);
      },
      up: () => resume,
    };
  }

  return withFingersAt(a.screen, b.screen);
}

export const handTool: ToolState = {
  cursor: 'grab',
  down: (pointer, { viewport }) => panning(pointer, viewport),
};
