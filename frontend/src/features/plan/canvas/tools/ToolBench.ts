// For tests: drives the tools with scripts of pointer events.
import { LETTUCE, TestPlan, TODAY } from '../../../../model/edits/TestPlan';
import { initialView, type Tool, type View, viewReducer } from '../../../../model/view/view';
import { toGarden, type Viewport } from '../../../../model/view/viewport';
import { currentState, IDLE, stepMachine, type ToolInput } from './machine';
import type { Editor, Pointer, SketchedFill } from './state';

type Spot = [x: number, y: number];

/** The viewport starts at one pixel to the centimetre, so a spot on screen is that of the garden. */
export class ToolBench extends TestPlan {
  view: View = { ...initialView(TODAY, false), plant: LETTUCE };
  viewport: Viewport = { x: 0, y: 0, scale: 1 };
  canEdit = true;
  readonly fills: SketchedFill[] = [];
  readonly explained: string[] = [];
  private machine = IDLE;

  get feedback() {
    return currentState(this.machine, this.view.tool).feedback;
  }

  send(input: ToolInput) {
    const { plan, scene, view, viewport, canEdit, commit } = this;
    const editor: Editor = {
      plan,
      scene,
      view,
      viewport,
      canEdit,
      commit,
      date: TODAY,
      dispatch: (action) => {
        this.view = viewReducer(this.view, action);
      },
      setViewport: (next) => {
        this.viewport = next;
      },
      fill: (fill) => this.fills.push(fill),
      explain: (text) => this.explained.push(text),
    };
    this.machine = stepMachine(this.machine, input, editor);
    return this;
  }

  use(tool: Tool) {
    this.view = viewReducer(this.view, { type: 'tool', tool });
    this.machine = IDLE;
    return this;
  }

  pointer(type: 'down' | 'move' | 'up', [x, y]: Spot, more: Partial<Pointer> = {}) {
    const screen = { x, y };
    return this.send({
      type,
      pointer: { id: 1, screen, at: toGarden(this.viewport, screen), ...more },
    });
  }

  click = (at: Spot, more?: Partial<Pointer>) =>
    this.pointer('down', at, more).pointer('up', at, more);

  hold = (from: Spot, to: Spot, more?: Partial<Pointer>) =>
    this.pointer('down', from, more).pointer('move', to, more);

  drag = (from: Spot, to: Spot, more?: Partial<Pointer>) =>
    this.hold(from, to, more).pointer('up', to, more);
}
