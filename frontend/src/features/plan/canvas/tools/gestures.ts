import { distance } from '../../../../model/plan/geometry';
import type { Editor, Next, Pointer, State, ToolFeedback } from './state';

/** A press that wanders less than this many pixels is still a click. */
const SLOP = { mouse: 4, touch: 9 };

interface Press {
  click: (editor: Editor) => Next;
  drag: (editor: Editor) => State;
  shows?: ToolFeedback;
}

/** The pointer is down, and it isn't known yet whether for a click or a drag. */
export function pressing(start: Pointer, { click, drag, shows }: Press): State {
  const state: State = {
    feedback: shows,
    up: (_, editor) => click(editor),
    move(pointer, editor) {
      if (distance(start.screen, pointer.screen) < SLOP[start.touch ? 'touch' : 'mouse']) {
        return state;
      }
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
  drop: (shows: ToolFeedback, editor: Editor) => Next = save,
): State {
  const state: State = {
    cursor,
    pansAtEdge: true,
    move: (pointer) => ({ ...state, feedback: sketch(pointer) }),
    up: (pointer, editor) => drop(sketch(pointer), editor),
  };
  return state;
}

export function save({ edit, tag }: ToolFeedback, editor: Editor): null {
  if (tag?.faulty) editor.explain(tag.text);
  else if (edit) editor.commit(edit);
  return null;
}

/** Saves, and hands back to the Select tool unless that was refused. */
export function saveAndSelect(shows: ToolFeedback, editor: Editor): null {
  if (!shows.tag?.faulty) editor.dispatch({ type: 'tool', tool: 'select' });
  return save(shows, editor);
}
