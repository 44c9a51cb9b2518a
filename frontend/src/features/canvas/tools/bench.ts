import type { FullGarden, GardenObject, Plant, Planting } from '../../../api/types';
import { applyEdit, type Edit } from '../../planner/edits';
import { sceneOn } from '../../planner/scene';
import { initialView, type Tool, type View, viewReducer } from '../../planner/view';
import { toGarden, type Viewport } from '../viewport';
import { IDLE, type Input, stateOf, step } from './machine';
import type { Editor, Pointer, SketchedFill } from './state';

const TODAY = '2027-05-01';
export const LETTUCE = { id: 1, name: 'Lettuce', spacingCm: 30 } as Plant;

const BED = {
  name: 'Bed',
  kind: 'bed',
  shape: 'rect',
  xCm: 300,
  yCm: 300,
  widthCm: 200,
  heightCm: 100,
  rotationDeg: 0,
  points: null,
  zIndex: 0,
  removedOn: null,
};

const PATCH = {
  objectId: 1,
  plantId: 1,
  xCm: 0,
  yCm: 0,
  points: [[0, 0]],
  count: 1,
  spacingCm: 30,
  plantedOn: TODAY,
  removedOn: null,
  expectedEndOn: null,
};

type Spot = [x: number, y: number];

/** For tests: the tools on a 10 m garden at a pixel to the centimetre, with each edit applied. */
export class Bench {
  plan: FullGarden;
  view: View = { ...initialView(TODAY, false), plant: LETTUCE };
  viewport: Viewport = { x: 0, y: 0, scale: 1 };
  canEdit = true;
  readonly edits: Edit[] = [];
  readonly fills: SketchedFill[] = [];
  readonly explained: string[] = [];
  private machine = IDLE;
  private lastId = 100;

  constructor(objects: Partial<GardenObject>[] = [{}], plantings: Partial<Planting>[] = []) {
    this.plan = {
      garden: { widthCm: 1000, heightCm: 1000, units: 'metric' },
      today: TODAY,
      objects: objects.map((object, index) => ({ ...BED, id: index + 1, ...object })),
      plantings: plantings.map((planting, index) => ({ ...PATCH, id: index + 1, ...planting })),
      plants: [LETTUCE],
    } as FullGarden;
  }

  get scene() {
    return sceneOn(this.plan, TODAY);
  }

  get shows() {
    return stateOf(this.machine, this.view.tool).shows;
  }

  commit = (edit: Edit) => {
    this.edits.push(edit);
    this.plan = applyEdit(
      this.plan,
      edit,
      edit.operations.map(() => ++this.lastId),
    );
  };

  send(input: Input) {
    const { plan, scene, view, viewport, canEdit, commit } = this;
    const editor: Editor = {
      ...{ plan, scene, view, viewport, canEdit, commit, date: TODAY },
      dispatch: (action) => Object.assign(this, { view: viewReducer(this.view, action) }),
      setViewport: (next) => Object.assign(this, { viewport: next }),
      fill: (fill) => this.fills.push(fill),
      explain: (text) => this.explained.push(text),
    };
    this.machine = step(this.machine, input, editor);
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
