// The state machine that runs the tools. It handles what is the same for all of them (panning,
// pinching and cancelling), and passes the rest to the tool's current state.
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
import type { Editor, NextState, Pointer, ToolState } from './state';

/** The state that each tool starts in. */
const AT_REST: Record<Tool, ToolState> = {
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

export interface ToolMachine {
  state: NextState;
  /** The pointers that are down, where they were last seen. */
  pressedPointers: Pointer[];
  /** The state from before they went down, which abandoning the gesture goes back to. */
  before: NextState;
}

export type ToolInput =
  | { type: 'down' | 'move' | 'up'; pointer: Pointer }
  | { type: 'key'; key: string }
  | { type: 'cancel' | 'leave' };

export const IDLE: ToolMachine = { state: null, pressedPointers: [], before: null };

export const currentState = ({ state }: ToolMachine, tool: Tool) => state ?? AT_REST[tool];

/** The state to come back to after a pan or a pinch. Only one with unfinished work is worth it. */
const stateToResume = (state: ToolState): NextState => (state.unfinished ? state : null);

/** A state that has no handler for the event stays as it is. */
function handlePointer(
  state: ToolState,
  type: 'down' | 'move' | 'up',
  pointer: Pointer,
  editor: Editor,
): NextState {
  const handler = state[type];
  return handler ? handler(pointer, editor) : state;
}

const isHeld = (machine: ToolMachine, pointer: Pointer) =>
  machine.pressedPointers.some(({ id }) => id === pointer.id);

function pointerDown(
  machine: ToolMachine,
  state: ToolState,
  pointer: Pointer,
  editor: Editor,
): ToolMachine {
  const [first, second] = machine.pressedPointers;
  // A third finger does nothing.
  if (second) return machine;
  if (first && first.id !== pointer.id) {
    const pinch = pinching(first, pointer, editor.viewport, machine.before);
    return { before: machine.before, pressedPointers: [first, pointer], state: pinch };
  }
  const before = stateToResume(state);
  if (pointer.pans) {
    return { before, pressedPointers: [pointer], state: panning(pointer, editor.viewport, before) };
  }
  return {
    before,
    pressedPointers: [pointer],
    state: handlePointer(state, 'down', pointer, editor),
  };
}

function pointerMove(
  machine: ToolMachine,
  state: ToolState,
  pointer: Pointer,
  editor: Editor,
): ToolMachine {
  if (isHeld(machine, pointer)) {
    const pressedPointers = machine.pressedPointers.map((other) =>
      other.id === pointer.id ? pointer : other,
    );
    return { ...machine, pressedPointers, state: handlePointer(state, 'move', pointer, editor) };
  }
  // A finger left over from a pinch or an abandoned drag isn't hovering.
  const isHovering = machine.pressedPointers.length === 0 && !pointer.touch;
  if (!isHovering) return machine;
  return { ...machine, state: handlePointer(state, 'move', pointer, editor) };
}

/** The machine after one input. */
export function stepMachine(machine: ToolMachine, input: ToolInput, editor: Editor): ToolMachine {
  const state = currentState(machine, editor.view.tool);
  const isPressed = machine.pressedPointers.length > 0;

  switch (input.type) {
    case 'cancel':
      return { ...IDLE, state: isPressed ? machine.before : null };
    case 'leave':
      return isPressed ? machine : { ...IDLE, state: stateToResume(state) };
    case 'key': {
      const handler = state.keys?.[input.key];
      return handler ? { ...machine, state: handler(editor) } : machine;
    }
    case 'down':
      return pointerDown(machine, state, input.pointer, editor);
    case 'move':
      return pointerMove(machine, state, input.pointer, editor);
    case 'up':
      if (!isHeld(machine, input.pointer)) return machine;
      return { ...IDLE, state: handlePointer(state, 'up', input.pointer, editor) };
  }
}
