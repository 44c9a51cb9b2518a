// The drag on a handle that resizes the selected objects.

import { MIN_SIDE_CM } from '../../../../api/limits';
import type { GardenObject } from '../../../../api/types';
import { describeObjects } from '../../../../model/edits/arrange';
import { boxSizeCm, reshape, stretchToBox } from '../../../../model/edits/reshape';
import { formatSize } from '../../../../model/measure/lengths';
import {
  type Box,
  centreOf,
  EXTENT,
  intoFrame,
  minus,
  outOfFrame,
  ownBox,
  type Point,
  plus,
  rotate,
  times,
} from '../../../../model/plan/geometry';
import { pointOnSide, selectionFrame } from '../../../../model/plan/handles';
import {
  AXES,
  type Line,
  pointAsBox,
  pullToNeighbour,
  roundToStep,
} from '../../../../model/plan/snapping';
import { dragging } from './gestures';
import { magnetsAt, neighbourBoxes } from './magnets';
import { type Editor, type Pointer, selectedObjects, type ToolState } from './state';

/** One of several objects, as their joint box grows in proportion. */
function scaledWith(object: GardenObject, from: Box, to: Box) {
  const factor = to.width / from.width;
  const own = ownBox(object);
  const middle = plus(to, times(minus(outOfFrame(object, centreOf(own)), from), factor));
  const { x, y } = intoFrame(object, middle);
  const width = own.width * factor;
  const height = own.height * factor;
  return stretchToBox(object, { x: x - width / 2, y: y - height / 2, width, height });
}

/** The opposite side stays put, or with Alt the centre. Shift keeps the proportions. */
export function resizing(start: Pointer, side: Point, editor: Editor): ToolState {
  const objects = selectedObjects(editor);
  const frame = selectionFrame(objects);
  const { box } = frame;
  const grip = outOfFrame(frame, pointOnSide(box, side));
  // Only an upright frame has edges that can line up with those of its neighbours.
  const otherBoxes = frame.rotationDeg % 90 === 0 ? neighbourBoxes(editor, objects) : [];
  const isCircle = objects.every(
    ({ shape, widthCm, heightCm }) => shape === 'ellipse' && widthCm === heightCm,
  );
  const movedAxes = AXES.filter((axis) => side[axis] !== 0);

  return dragging('crosshair', (pointer) => {
    const magnets = magnetsAt(pointer, editor, otherBoxes);
    const fixedSide = pointer.alt ? { x: 0, y: 0 } : times(side, -1);
    const fixed = pointOnSide(box, fixedSide);
    const target = plus(grip, minus(pointer.at, start.at));
    const size = { width: box.width, height: box.height };
    let guides: Line[] = [];

    for (const axis of movedAxes) {
      // `axis` is the frame's own, and `onPlan` the axis of the garden that it lies along.
      const outwards = rotate({ x: 0, y: 0, [axis]: 1 }, frame.rotationDeg);
      const onPlan = Math.abs(outwards.x) > 0.5 ? 'x' : 'y';
      const pulled = pullToNeighbour(pointAsBox(target), onPlan, magnets);
      const edge = intoFrame(frame, { ...target, [onPlan]: target[onPlan] + (pulled?.by ?? 0) });
      const length = (edge[axis] - fixed[axis]) * side[axis] * (pointer.alt ? 2 : 1);
      const least = Math.max(magnets.stepCm, MIN_SIDE_CM);
      size[EXTENT[axis]] = Math.max(least, pulled ? length : roundToStep(length, magnets.stepCm));
      if (pulled) guides.push(pulled.guide);
    }

    // A circle that is dragged by a corner stays a circle, and there Shift sets it free.
    const inProportion = Boolean(pointer.shift) !== (isCircle && movedAxes.length === 2);
    if (inProportion || objects.length > 1) {
      const factor = Math.max(...movedAxes.map((axis) => size[EXTENT[axis]] / box[EXTENT[axis]]));
      size.width = box.width * factor;
      size.height = box.height * factor;
      guides = [];
    }

    const newBox = { ...minus(fixed, pointOnSide({ x: 0, y: 0, ...size }, fixedSide)), ...size };
    const changes = objects.map((object) =>
      objects.length === 1 ? stretchToBox(object, newBox) : scaledWith(object, box, newBox),
    );
    const text = formatSize(boxSizeCm(newBox), editor.plan.garden.units);
    return {
      edit: reshape(
        changes,
        editor.plan.plantings,
        `Resized ${describeObjects(objects)} to ${text}`,
      ),
      guides,
      tag: { at: pointer.at, text },
    };
  });
}
