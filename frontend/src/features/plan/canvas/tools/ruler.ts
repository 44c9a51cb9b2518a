import { distance, type Point } from '../../../../model/plan/geometry';
import { snapPoint } from '../../../../model/plan/snapping';
import { dragging, pressing } from './gestures';
import { atRoundAngle, magnetsAt } from './magnets';
import type { Editor, Pointer, State, ToolFeedback } from './state';

/** Catches on edges but not on the grid, and on nothing over a photo that is being scaled. */
function aim(pointer: Pointer, editor: Editor): Point {
  if (editor.view.tool === 'scalePhoto') return pointer.at;
  return snapPoint(pointer.at, { ...magnetsAt(pointer, editor), stepCm: 0.1 }).at;
}

function sketch(from: Point, pointer: Pointer, editor: Editor): ToolFeedback {
  const to = pointer.shift ? atRoundAngle(from, pointer.at) : aim(pointer, editor);
  return { measures: [{ from, to }], outline: { points: [from, to] } };
}

/** The measure stays until the next is begun. */
function done(shows: ToolFeedback): State | null {
  const measured = shows.measures?.[0];
  if (!measured || distance(measured.from, measured.to) === 0) return null;
  return { ...rulerTool, unfinished: true, feedback: shows, measured };
}

const stretching = (from: Point, editor: Editor) =>
  dragging('crosshair', (pointer) => sketch(from, pointer, editor), done);

/** After a click on the first point, waiting for one on the second. */
const pegged = (from: Point, shows: ToolFeedback = { outline: { points: [from] } }): State => ({
  cursor: 'crosshair',
  unfinished: true,
  feedback: shows,
  move: (pointer, editor) => pegged(from, sketch(from, pointer, editor)),
  down: (pointer, editor) => ({
    ...stretching(from, editor),
    feedback: sketch(from, pointer, editor),
  }),
});

export const rulerTool: State = {
  cursor: 'crosshair',
  down(start, editor) {
    const from = aim(start, editor);
    return pressing(start, { click: () => pegged(from), drag: (now) => stretching(from, now) });
  },
};
