// The Corners tool, which moves, adds and removes the corners of the selected object.
import type { GardenObject } from '../../../../api/types';
import { polygonFault, polygonFromCorners, reshape } from '../../../../model/edits/reshape';
import {
  corners,
  intoFrame,
  minus,
  outOfFrame,
  type Point,
  plus,
} from '../../../../model/plan/geometry';
import { cornerHandles, type Handle, nearestHandle } from '../../../../model/plan/handles';
import { pointAsBox, snapPoint } from '../../../../model/plan/snapping';
import { dragging, pressing, save } from './gestures';
import { magnetsAt, neighbourBoxes } from './magnets';
import { panning } from './panning';
import {
  type Editor,
  type Pointer,
  pointerReachCm,
  selectedObjects,
  type ToolFeedback,
  type ToolState,
} from './state';

/** The object with these corners, given in the garden's frame, or why it can't have them. */
function withCorners(
  object: GardenObject,
  ring: Point[],
  at: Point,
  { plan }: Editor,
): ToolFeedback {
  const fault = polygonFault(ring);
  if (fault) {
    const outline = { points: ring, closed: true, faulty: true };
    return { outline, tag: { at, text: fault, faulty: true } };
  }
  const change = { object, ...polygonFromCorners(ring.map((corner) => intoFrame(object, corner))) };
  return { edit: reshape([change], plan.plantings, `Reshaped ${object.name}`) };
}

/** A corner handle that the pointer is on. */
interface GrabbedCorner {
  object: GardenObject;
  handle: Handle & { index: number };
  /** The corners that stay where they are, in the garden's frame. */
  otherCorners: Point[];
}

function cornerUnder(pointer: Pointer, editor: Editor): GrabbedCorner | undefined {
  const [object] = selectedObjects(editor);
  if (!object || object.locked) return undefined;
  const handles = cornerHandles(object, editor.viewport.scale);
  const handle = nearestHandle(handles, pointer.at, pointerReachCm(pointer, editor));
  if (!handle || !('index' in handle)) return undefined;
  const ring = corners(object).map((corner) => outOfFrame(object, corner));
  // A handle in the middle of an edge adds a corner, so all the present ones stay.
  const otherCorners = handle.kind === 'corner' ? ring.toSpliced(handle.index, 1) : ring;
  return { object, handle, otherCorners };
}

function movingCorner(start: Pointer, grabbed: GrabbedCorner, editor: Editor): ToolState {
  const { object, handle, otherCorners } = grabbed;
  const boxes = [...otherCorners.map(pointAsBox), ...neighbourBoxes(editor, [object])];
  const previous = otherCorners.at(handle.index - 1);
  const next = otherCorners[handle.index % otherCorners.length];
  const adjacent = [previous, next].filter((corner) => corner !== undefined);

  return dragging('grabbing', (pointer) => {
    const target = plus(handle.at, minus(pointer.at, start.at));
    const { at, guides } = snapPoint(target, magnetsAt(pointer, editor, boxes));
    return {
      ...withCorners(object, otherCorners.toSpliced(handle.index, 0, at), pointer.at, editor),
      guides,
      measures: adjacent.map((from) => ({ from, to: at })),
    };
  });
}

/**
 * A double click or an Alt+click removes a corner. A click on no handle puts the tool down. It
 * returns `null` because the gesture is over, with no state to go on to.
 */
function click(start: Pointer, grabbed: GrabbedCorner | undefined, editor: Editor): null {
  if (!grabbed) {
    editor.dispatch({ type: 'tool', tool: 'select' });
  } else if (grabbed.handle.kind === 'corner' && (start.double || start.alt)) {
    save(withCorners(grabbed.object, grabbed.otherCorners, start.at, editor), editor);
  }
  return null;
}

export const cornersTool: ToolState = {
  move: (pointer, editor) =>
    cornerUnder(pointer, editor) ? { ...cornersTool, cursor: 'grab' } : null,
  down(start, editor) {
    const grabbed = cornerUnder(start, editor);
    return pressing(start, {
      drag: (now) => (grabbed ? movingCorner(start, grabbed, now) : panning(start, now.viewport)),
      click: (now) => click(start, grabbed, now),
    });
  },
};
