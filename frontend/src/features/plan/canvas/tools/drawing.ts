// The Rectangle and Ellipse tools. A drag draws an object, and a click puts one down at its usual
// size.

import { MIN_SIDE_CM } from '../../../../api/limits';
import type { NewObject } from '../../../../api/types';
import { freeName } from '../../../../model/edits/copies';
import type { Edit } from '../../../../model/edits/edit';
import { OBJECT_KINDS, usualSize } from '../../../../model/edits/presets';
import { boxSizeCm } from '../../../../model/edits/reshape';
import { formatSize } from '../../../../model/measure/lengths';
import {
  type Box,
  boxAround,
  centreOf,
  minus,
  plus,
  toAnchor,
} from '../../../../model/plan/geometry';
import { snapBox, snapPoint } from '../../../../model/plan/snapping';
import { dragging, pressing, saveAndSelect } from './gestures';
import { magnetsAt } from './magnets';
import type { Editor, Pointer, ToolFeedback, ToolState } from './state';

type Shape = 'rect' | 'ellipse';

/** Adds an object of the kind being drawn. */
export function addObjectEdit(form: Omit<NewObject, 'name'>, { plan, view }: Editor): Edit {
  const takenNames = new Set(plan.objects.map((object) => object.name));
  const name = freeName(OBJECT_KINDS[view.drawKind].label, takenNames);
  const body = { name, kind: view.drawKind, ...form };
  return { selects: true, operations: [{ op: 'createObject', body }] };
}

const objectInBoxEdit = (box: Box, shape: Shape, editor: Editor) =>
  addObjectEdit({ shape, ...toAnchor(centreOf(box)), ...boxSizeCm(box) }, editor);

/** Shift makes a square or a circle, and Alt draws from the centre. */
function sketch(shape: Shape, start: Pointer, pointer: Pointer, editor: Editor): ToolFeedback {
  const from = snapPoint(start.at, magnetsAt(start, editor)).at;
  const { at, guides } = snapPoint(pointer.at, magnetsAt(pointer, editor));
  let span = minus(at, from);
  if (pointer.shift) {
    const side = Math.max(Math.abs(span.x), Math.abs(span.y));
    span = { x: side * (Math.sign(span.x) || 1), y: side * (Math.sign(span.y) || 1) };
  }
  const box = boxAround([pointer.alt ? minus(from, span) : from, plus(from, span)]);
  if (Math.min(box.width, box.height) < MIN_SIDE_CM) {
    const text = 'Drag across and down, to give it a width and a length.';
    return { outline: { points: [from, at] }, tag: { at: pointer.at, text, faulty: true } };
  }
  const tag = { at: pointer.at, text: formatSize(boxSizeCm(box), editor.plan.garden.units) };
  return { edit: objectInBoxEdit(box, shape, editor), guides, tag };
}

/** A click puts one down at the usual size for its kind. */
function placeAtUsualSize(shape: Shape, pointer: Pointer, editor: Editor) {
  const [width, length] = usualSize(editor.view.drawKind, editor.plan.garden.units);
  const size = { width: shape === 'ellipse' ? length : width, height: length };
  const box = { x: pointer.at.x - size.width / 2, y: pointer.at.y - size.height / 2, ...size };
  const { at } = snapBox(box, magnetsAt(pointer, editor));
  return saveAndSelect({ edit: objectInBoxEdit({ ...box, ...at }, shape, editor) }, editor);
}

export const drawTool = (shape: Shape): ToolState => ({
  cursor: 'crosshair',
  down: (start) =>
    pressing(start, {
      click: (editor) => placeAtUsualSize(shape, start, editor),
      drag: (editor) =>
        dragging('crosshair', (pointer) => sketch(shape, start, pointer, editor), saveAndSelect),
    }),
});
