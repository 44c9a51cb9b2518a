// The Polygon tool, which draws an object corner by corner.
import { polygonFault, polygonFromCorners } from '../../../../model/edits/reshape';
import { distance, type Point, toAnchor } from '../../../../model/plan/geometry';
import { pointAsBox, snapPoint } from '../../../../model/plan/snapping';
import { addObjectEdit } from './drawing';
import { saveAndSelect } from './gestures';
import { atRoundAngle, magnetsAt, neighbourBoxes } from './magnets';
import {
  type Editor,
  type NextState,
  type Pointer,
  pointerReachCm,
  type ToolFeedback,
  type ToolState,
} from './state';

const SAME_SPOT_CM = 0.5;

/** Where the next corner would go: in line with the others, or with Shift at a round angle. */
function nextCorner(points: Point[], pointer: Pointer, editor: Editor) {
  const last = points.at(-1);
  if (last && pointer.shift) return { at: atRoundAngle(last, pointer.at), guides: [] };
  const boxes = [...points.map(pointAsBox), ...neighbourBoxes(editor)];
  return snapPoint(pointer.at, magnetsAt(pointer, editor, boxes));
}

function finish(points: Point[], editor: Editor): NextState {
  const fault = polygonFault(points);
  if (fault) {
    editor.explain(`${fault} Add a corner, or take the last one back.`);
    return withCorners(points);
  }
  const { centre, outline } = polygonFromCorners(points);
  return saveAndSelect(
    { edit: addObjectEdit({ ...outline, ...toAnchor(centre) }, editor) },
    editor,
  );
}

/** The state between presses, once these corners have been put down. */
function withCorners(points: Point[], feedback: ToolFeedback = { outline: { points } }): ToolState {
  const first = points[0];
  const last = points.at(-1);
  const near = (corner: Point | undefined, pointer: Pointer, editor: Editor) =>
    corner !== undefined && distance(corner, pointer.at) <= pointerReachCm(pointer, editor);
  // Snapping reaches further than the pointer, and would put a second corner on the first.
  const snapsToFirst = (pointer: Pointer, editor: Editor) =>
    first !== undefined && distance(first, nextCorner(points, pointer, editor).at) < SAME_SPOT_CM;
  const closesShape = (pointer: Pointer, editor: Editor) =>
    points.length > 2 &&
    (near(first, pointer, editor) || near(last, pointer, editor) || snapsToFirst(pointer, editor));

  function sketch(pointer: Pointer, editor: Editor): ToolFeedback {
    if (closesShape(pointer, editor)) {
      const fault = polygonFault(points);
      const tag = { at: pointer.at, text: fault ?? 'Finish', faulty: Boolean(fault) };
      return { outline: { points, closed: true, faulty: tag.faulty }, tag };
    }
    const { at, guides } = nextCorner(points, pointer, editor);
    return {
      outline: { points: [...points, at] },
      guides,
      measures: last && [{ from: last, to: at }],
    };
  }

  // The corner goes where the pointer lifts, so that a finger can slide to the spot.
  const aiming = (pointer: Pointer, editor: Editor): ToolState => ({
    cursor: 'crosshair',
    feedback: sketch(pointer, editor),
    move: aiming,
    up(end, now) {
      if (closesShape(end, now)) return finish(points, now);
      const { at } = nextCorner(points, end, now);
      const repeats = last && distance(last, at) < SAME_SPOT_CM;
      return withCorners(repeats ? points : [...points, at]);
    },
  });

  return {
    cursor: 'crosshair',
    unfinished: points.length > 0,
    feedback: feedback,
    down: aiming,
    move: (pointer, editor) => withCorners(points, sketch(pointer, editor)),
    keys: last && {
      Enter: (editor) => finish(points, editor),
      Backspace: () => withCorners(points.slice(0, -1)),
      Delete: () => withCorners(points.slice(0, -1)),
    },
  };
}

export const polygonTool = withCorners([]);
