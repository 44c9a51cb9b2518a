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
import { cornerHandles, nearestHandle } from '../../../../model/plan/handles';
import { pointAsBox, snapPoint } from '../../../../model/plan/snapping';
import { dragging, pressing, save } from './gestures';
import { magnetsAt, neighbours } from './magnets';
import { panning } from './panning';
import {
  type Editor,
  type Pointer,
  pointerReachCm,
  type State,
  selectedObjects,
  type ToolFeedback,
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

function grabbed(pointer: Pointer, editor: Editor) {
  const [object] = selectedObjects(editor);
  if (!object || object.locked) return undefined;
  const handles = cornerHandles(object, editor.viewport.scale);
  const handle = nearestHandle(handles, pointer.at, pointerReachCm(pointer, editor));
  if (!handle || !('index' in handle)) return undefined;
  const ring = corners(object).map((corner) => outOfFrame(object, corner));
  const rest = handle.kind === 'corner' ? ring.toSpliced(handle.index, 1) : ring;
  return { object, handle, rest };
}

type Grab = NonNullable<ReturnType<typeof grabbed>>;

function movingCorner(start: Pointer, { object, handle, rest }: Grab, editor: Editor): State {
  const boxes = [...rest.map(pointAsBox), ...neighbours(editor, [object])];
  const beside = [rest.at(handle.index - 1), rest[handle.index % rest.length]];
  return dragging('grabbing', (pointer) => {
    const target = plus(handle.at, minus(pointer.at, start.at));
    const { at, guides } = snapPoint(target, magnetsAt(pointer, editor, boxes));
    return {
      ...withCorners(object, rest.toSpliced(handle.index, 0, at), pointer.at, editor),
      guides,
      measures: beside.flatMap((from) => (from ? [{ from, to: at }] : [])),
    };
  });
}

export const cornersTool: State = {
  move: (pointer, editor) => (grabbed(pointer, editor) ? { ...cornersTool, cursor: 'grab' } : null),
  down(start, editor) {
    const grab = grabbed(start, editor);
    return pressing(start, {
      drag: (now) => (grab ? movingCorner(start, grab, now) : panning(start, now.viewport)),
      click(now) {
        if (!grab) now.dispatch({ type: 'tool', tool: 'select' });
        const removes = grab?.handle.kind === 'corner' && (start.double || start.alt);
        return removes ? save(withCorners(grab.object, grab.rest, start.at, now), now) : null;
      },
    });
  },
};
