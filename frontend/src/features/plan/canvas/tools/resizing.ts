import type { GardenObject } from '../../../../api/types';
import { describeObjects } from '../../../../model/edits/arrange';
import {
  boxSizeCm,
  reshape,
  SHORTEST_SIDE_CM,
  stretchToBox,
} from '../../../../model/edits/reshape';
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
import { magnetsAt, neighbours } from './magnets';
import { type Editor, type Pointer, type State, selectedObjects } from './state';

/** One of several objects, as their joint box grows in proportion. */
function scaledWith(object: GardenObject, from: Box, to: Box) {
  const factor = to.width / from.width;
  const own = ownBox(object);
  const middle = plus(to, times(minus(outOfFrame(object, centreOf(own)), from), factor));
  const { x, y } = intoFrame(object, middle);
  const [width, height] = [own.width * factor, own.height * factor];
  return stretchToBox(object, { x: x - width / 2, y: y - height / 2, width, height });
}

/** The opposite side stays put, or with Alt the centre. Shift keeps the proportions. */
export function resizing(start: Pointer, side: Point, editor: Editor): State {
  const objects = selectedObjects(editor);
  const frame = selectionFrame(objects);
  const { box } = frame;
  const grip = outOfFrame(frame, pointOnSide(box, side));
  const others = frame.rotationDeg % 90 === 0 ? neighbours(editor, objects) : [];
  const isCircle = objects.every((o) => o.shape === 'ellipse' && o.widthCm === o.heightCm);
  const moved = AXES.filter((axis) => side[axis] !== 0);

  return dragging('crosshair', (pointer) => {
    const magnets = magnetsAt(pointer, editor, others);
    const fixedSide = pointer.alt ? { x: 0, y: 0 } : times(side, -1);
    const fixed = pointOnSide(box, fixedSide);
    const target = plus(grip, minus(pointer.at, start.at));
    const size = { width: box.width, height: box.height };
    const guides: Line[] = [];

    for (const axis of moved) {
      const outwards = rotate({ x: 0, y: 0, [axis]: 1 }, frame.rotationDeg);
      const onPlan = Math.abs(outwards.x) > 0.5 ? 'x' : 'y';
      const pulled = pullToNeighbour(pointAsBox(target), onPlan, magnets);
      const edge = intoFrame(frame, { ...target, [onPlan]: target[onPlan] + (pulled?.by ?? 0) });
      const length = (edge[axis] - fixed[axis]) * side[axis] * (pointer.alt ? 2 : 1);
      const least = Math.max(magnets.stepCm, SHORTEST_SIDE_CM);
      size[EXTENT[axis]] = Math.max(least, pulled ? length : roundToStep(length, magnets.stepCm));
      if (pulled) guides.push(pulled.guide);
    }

    const inProportion = Boolean(pointer.shift) !== (isCircle && moved.length === 2);
    if (inProportion || objects.length > 1) {
      const factor = Math.max(...moved.map((axis) => size[EXTENT[axis]] / box[EXTENT[axis]]));
      Object.assign(size, { width: box.width * factor, height: box.height * factor });
      guides.length = 0;
    }

    const next = { ...minus(fixed, pointOnSide({ x: 0, y: 0, ...size }, fixedSide)), ...size };
    const changes = objects.map((object) =>
      objects.length === 1 ? stretchToBox(object, next) : scaledWith(object, box, next),
    );
    const text = formatSize(boxSizeCm(next), editor.plan.garden.units);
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
