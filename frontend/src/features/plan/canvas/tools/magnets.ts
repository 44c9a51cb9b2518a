// Decides what a pointer snaps to: the edges of nearby objects, the grid, or nothing.
import type { GardenObject } from '../../../../api/types';
import {
  bearing,
  bounds,
  distance,
  growBox,
  overlaps,
  type Point,
  plus,
  rotate,
} from '../../../../model/plan/geometry';
import { type Magnets, pointAsBox, roundToStep } from '../../../../model/plan/snapping';
import { snapStep } from '../../../../model/view/viewport';
import type { Editor, Pointer } from './state';

/** Lining up with what is far away would only make a big garden feel sticky. */
const NEIGHBOURLY_PX = 500;
/** Finer than a centimetre or a quarter of an inch is a shaky hand, not a plan. */
const FINEST_CM = { metric: 1, imperial: 0.635 };

/** Holding Ctrl or Cmd does the opposite of the snapping switch. */
export const isSnapping = ({ view }: Editor, { control = false }: Pointer) =>
  view.snapping !== control;

/** The boxes of the garden and of everything in it but `except`. */
export function neighbourBoxes({ plan, scene }: Editor, except: GardenObject[] = []) {
  const ids = new Set(except.map(({ id }) => id));
  const others = scene.filter(({ object }) => !ids.has(object.id));
  const { widthCm: width, heightCm: height } = plan.garden;
  return [...others.map(({ object }) => bounds(object)), { x: 0, y: 0, width, height }];
}

export function magnetsAt(
  pointer: Pointer,
  editor: Editor,
  boxes = neighbourBoxes(editor),
): Magnets {
  const { scale } = editor.viewport;
  const { units } = editor.plan.garden;
  if (!isSnapping(editor, pointer)) return { boxes: [], reachCm: 0, stepCm: FINEST_CM[units] };
  const near = growBox(pointAsBox(pointer.at), NEIGHBOURLY_PX / scale);
  return {
    boxes: boxes.filter((box) => overlaps(box, near)),
    reachCm: 6 / scale,
    stepCm: snapStep(scale, units),
  };
}

/** The point `to`, swung round `from` to the nearest 15°. */
export const atRoundAngle = (from: Point, to: Point) =>
  plus(from, rotate({ x: distance(from, to), y: 0 }, roundToStep(bearing(from, to), 15)));
