import type { Tool } from '../../../../model/view/view';
import { cornersTool } from './corners';
import { drawTool } from './drawing';
import { handTool, panning, pinching } from './panning';
import { movePhotoTool } from './photo';
import { patchTool, rowTool } from './planting';
import { polygonTool } from './polygon';
import { pullTool } from './pulling';
import { rulerTool } from './ruler';
import { selectTool } from './select';
import type { Editor, Next, Pointer, State } from './state';

const AT_REST: Record<Tool, State> = {
  select: selectTool,
  several: selectTool,
  hand: handTool,
  rect: drawTool('rect'),
  ellipse: drawTool('ellipse'),
  polygon: polygonTool,
  corners: cornersTool,
  row: rowTool,
  patch: patchTool,
  pull: pullTool,
  ruler: rulerTool,
  movePhoto: movePhotoTool,
  scalePhoto: rulerTool,
};

export interface Machine {
  state: Next;
  /** The pointers that are down, where they were last seen. */
  held: Pointer[];
  /** The state from before they went down, which abandoning the gesture goes back to. */
  before: Next;
}

export type Input =
  | { type: 'down' | 'move' | 'up'; pointer: Pointer }
  | { type: 'key'; key: string }
  | { type: 'cancel' | 'leave' };

export const IDLE: Machine = { state: null, held: [], before: null };

export const currentState = ({ state }: Machine, tool: Tool) => state ?? AT_REST[tool];

/** Passes an input to the tool's state, after what is the same for all: panning, pinching, Escape. */
export function step(machine: Machine, input: Input, editor: Editor): Machine {
  const { held, before } = machine;
  const state = currentState(machine, editor.view.tool);
  const kept = state.unfinished ? state : null;

  switch (input.type) {
    case 'cancel':
      return { ...IDLE, state: held.length > 0 ? before : null };
    case 'leave':
      return held.length > 0 ? machine : { ...IDLE, state: kept };
    case 'key': {
      const handler = state.keys?.[input.key];
      return handler ? { ...machine, state: handler(editor) } : machine;
    }
  }

  const { type, pointer } = input;
  const handled = () => (state[type] ? state[type](pointer, editor) : state);
  const [first, second] = held;

  if (type === 'down') {
    if (second) return machine;
    if (first && first.id !== pointer.id) {
      const pinch = pinching(first, pointer, editor.viewport, before);
      return { before, held: [first, pointer], state: pinch };
    }
    const next = pointer.pans ? panning(pointer, editor.viewport, kept) : handled();
    return { before: kept, held: [pointer], state: next };
  }
  if (!held.some(({ id }) => id === pointer.id)) {
    // A finger left over from a pinch or an abandoned drag isn't hovering.
    return type === 'move' && !first && !pointer.touch ? { ...machine, state: handled() } : machine;
  }
  if (type === 'up') return { ...IDLE, state: handled() };
  const moved = held.map((other) => (other.id === pointer.id ? pointer : other));
  return { before, held: moved, state: handled() };
}
