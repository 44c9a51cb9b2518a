import { turn } from '../../../../model/edits/arrange';
import { bearing, centreOf, outOfFrame, wholeTurn } from '../../../../model/plan/geometry';
import { frameOf } from '../../../../model/plan/handles';
import { toStep } from '../../../../model/plan/snapping';
import { dragging } from './gestures';
import { snaps } from './magnets';
import { type Editor, type Pointer, type State, selectedObjects } from './state';

/** By whole degrees, catching at each 15°. With Shift, only by those. */
export function turning(start: Pointer, editor: Editor): State {
  const objects = selectedObjects(editor);
  const frame = frameOf(objects);
  const centre = outOfFrame(frame, centreOf(frame.box));

  return dragging('grabbing', (pointer) => {
    const free = frame.rotationDeg + bearing(centre, pointer.at) - bearing(centre, start.at);
    const catches = snaps(editor, pointer) && Math.abs(free - toStep(free, 15)) < 4;
    const degrees = toStep(free, pointer.shift || catches ? 15 : 1);
    return {
      edit: turn(objects, centre, degrees - frame.rotationDeg),
      tag: { at: pointer.at, text: `${wholeTurn(degrees)}°` },
    };
  });
}
