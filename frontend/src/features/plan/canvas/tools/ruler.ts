// The Ruler tool, which measures between two points. It also sets the scale of the background
// photo.
import { distance, type Point } from '../../../../model/plan/geometry';
import { snapPoint } from '../../../../model/plan/snapping';
import { dragging, pressing } from './gestures';
import { atRoundAngle, magnetsAt } from './magnets';
import type { Editor, Pointer, ToolFeedback, ToolState } from './state';

/** Catches on edges but not on the grid, and on nothing over a photo that is being scaled. */
function snappedEnd(pointer: Pointer, editor: Editor): Point {
  if (editor.view.tool === 'scalePhoto') return pointer.at;
  return snapPoint(pointer.at, { ...magnetsAt(pointer, editor), stepCm: 0.1 }).at;
}

function sketch(from: Point, pointer: Pointer, editor: Editor): ToolFeedback {
  const to = pointer.shift ? atRoundAngle(from, pointer.at) : snappedEnd(pointer, editor);
  return { measures: [{ from, to }], outline: { points: [from, to] } };
}

/** The measure stays until the next is begun. */
function showMeasure(feedback: ToolFeedback): ToolState | null {
  const measured = feedback.measures?.[0];
  if (!measured || distance(measured.from, measured.to) === 0) return null;
  return { ...rulerTool, unfinished: true, feedback: feedback, measured };
}

const stretching = (from: Point, editor: Editor) =>
  dragging('crosshair', (pointer) => sketch(from, pointer, editor), showMeasure);

/** After a click on the first point, waiting for one on the second. */
const awaitingSecondPoint = (
  from: Point,
  feedback: ToolFeedback = { outline: { points: [from] } },
): ToolState => ({
  cursor: 'crosshair',
  unfinished: true,
  feedback: feedback,
  move: (pointer, editor) => awaitingSecondPoint(from, sketch(from, pointer, editor)),
  down: (pointer, editor) => ({
    ...stretching(from, editor),
    feedback: sketch(from, pointer, editor),
  }),
});

export const rulerTool: ToolState = {
  cursor: 'crosshair',
  down(start, editor) {
    const from = snappedEnd(start, editor);
    return pressing(start, {
      click: () => awaitingSecondPoint(from),
      drag: (now) => stretching(from, now),
    });
  },
};
