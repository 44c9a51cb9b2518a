// The drag on the round handle that turns the selected objects.
import { turnObjects } from '../../../../model/edits/arrange';
import { bearing, centreOf, normaliseDegrees, outOfFrame } from '../../../../model/plan/geometry';
import { selectionFrame } from '../../../../model/plan/handles';
import { roundToStep } from '../../../../model/plan/snapping';
import { dragging } from './gestures';
import { isSnapping } from './magnets';
import { type Editor, type Pointer, selectedObjects, type ToolState } from './state';

/** Turns by whole degrees, and catches near each 15°. With Shift it turns only in steps of 15°. */
export function turning(start: Pointer, editor: Editor): ToolState {
  const objects = selectedObjects(editor);
  const frame = selectionFrame(objects);
  const centre = outOfFrame(frame, centreOf(frame.box));

  return dragging('grabbing', (pointer) => {
    const free = frame.rotationDeg + bearing(centre, pointer.at) - bearing(centre, start.at);
    const catches = isSnapping(editor, pointer) && Math.abs(free - roundToStep(free, 15)) < 4;
    const degrees = roundToStep(free, pointer.shift || catches ? 15 : 1);
    return {
      edit: turnObjects(objects, centre, degrees - frame.rotationDeg),
      tag: { at: pointer.at, text: `${normaliseDegrees(degrees)}°` },
    };
  });
}
