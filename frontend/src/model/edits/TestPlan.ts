// For tests: a small garden that applies each edit at once, as if the server had saved it.
import type { FullGarden, GardenObject, Plant, Planting } from '../../api/types';
import { sceneOn } from '../plan/scene';
import { applyEdit } from './applyEdit';
import type { Edit } from './edit';

export const TODAY = '2027-05-01';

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

const PLANTING = {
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

/** A garden of 10 m by 10 m. Each object is a bed, and each planting one lettuce, unless told otherwise. */
export class TestPlan {
  plan: FullGarden;
  readonly edits: Edit[] = [];
  private lastId = 100;

  constructor(objects: Partial<GardenObject>[] = [{}], plantings: Partial<Planting>[] = []) {
    this.plan = {
      garden: { widthCm: 1000, heightCm: 1000, units: 'metric' },
      today: TODAY,
      objects: objects.map((object, index) => ({ ...BED, id: index + 1, ...object })),
      plantings: plantings.map((planting, index) => ({ ...PLANTING, id: index + 1, ...planting })),
      plants: [LETTUCE],
    } as FullGarden;
  }

  get scene() {
    return sceneOn(this.plan, TODAY);
  }

  commit = (edit: Edit) => {
    const madeIds = edit.operations.map((_, index) => this.lastId + 1 + index);
    this.lastId += madeIds.length;
    this.edits.push(edit);
    this.plan = applyEdit(this.plan, edit, madeIds);
  };
}
