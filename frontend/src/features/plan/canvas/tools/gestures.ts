// The states that most tools share: a press that may become a click or a drag, and the drag itself.
import { distance } from '../../../../model/plan/geometry';
import type { Editor, NextState, Pointer, ToolFeedback, ToolState } from './state';

/** A press that wanders less than this many pixels is still a click. */
const SLOP_PX = { mouse: 4, touch: 9 };

interface Press {
  click: (editor: Editor) => NextState;
  drag: (editor: Editor) => ToolState;
  feedback?: ToolFeedback;
}

/** The pointer is down, and it isn't known yet whether for a click or a drag. */
export function pressing(start: Pointer, { click, drag, feedback }: Press): ToolState {
  const state: ToolState = {
    feedback: feedback,
    up: (_, editor) => click(editor),
    move(pointer, editor) {
      const slop = start.touch ? SLOP_PX.touch : SLOP_PX.mouse;
      if (distance(start.screen, pointer.screen) < slop) return state;
      const dragged = drag(editor);
      return dragged.move?.(pointer, editor) ?? dragged;
    },
  };
  return state;
}

/**
 * A drag whose result depends only on the snapshot that `sketch` holds and on where the pointer is,
 * so that errors don't add up. Letting go saves the edit shown, unless `drop` does otherwise.
 */
export function dragging(
  cursor: string,
  sketch: (pointer: Pointer) => ToolFeedback,
  drop: (feedback: ToolFeedback, editor: Editor) => NextState = save,
): ToolState {
  const state: ToolState = {
    cursor,
    pansAtEdge: true,
    move: (pointer) => ({ ...state, feedback: sketch(pointer) }),
    up: (pointer, editor) => drop(sketch(pointer), editor),
  };
  return state;
}

/** Commits the edit that is shown, or says why there is none. The tool then rests. */
export function save({ edit, tag }: ToolFeedback, editor: Editor): null {
  if (tag?.faulty) editor.explain(tag.text);
  else if (edit) editor.commit(edit);
  return null;
}

/** Saves, and hands back to the Select tool unless that was refused. */
export function saveAndSelect(feedback: ToolFeedback, editor: Editor): null {
  if (!feedback.tag?.faulty) editor.dispatch({ type: 'tool', tool: 'select' });
  return save(feedback, editor);
}
