import type { GardenObject, ObjectKind, Plan, Planting } from '../../api/types';
import { redatedPieces } from '../plan/pieces';
import type { Edit } from './edit';
import { isTemporary, savedId } from './ids';
import { dropTwin, sameObject, samePlanting } from './twins';

/** The server's defaults, so that a new object doesn't change places when it is saved. */
const LAYERS: Record<ObjectKind, number> = {
  ground: -2,
  path: -1,
  structure: -1,
  bed: 0,
  container: 0,
  tree: 1,
};

const NEW_OBJECT = { rotationDeg: 0, elevationCm: 0, points: null, color: null, locked: false };
const NEW_PLANTING = { sownOn: null, expectedEndOn: null, seedLotId: null, stepsDone: [] };
// Nothing on the plan reads a row's garden.
const NEW_ROW = { gardenId: 0, notes: '', removedOn: null, dismissedChecks: [] };

const byId = <Row extends { id: number }>(rows: Row[]) => new Map(rows.map((row) => [row.id, row]));

function update<Row>(rows: Map<number, Row>, id: number, change: (row: Row) => Partial<Row>) {
  const row = rows.get(id);
  if (row) rows.set(id, { ...row, ...change(row) });
}

/**
 * The plan as it will be once the edit is saved, `madeIds` naming what each operation makes.
 * Applying it to a plan that already has it changes nothing.
 */
export function applyEdit<P extends Plan>(plan: P, edit: Edit, madeIds: number[]): P {
  const [objects, plantings] = [byId(plan.objects), byId(plan.plantings)];
  const resolve = (id: number) => savedId((id < 0 && madeIds[-1 - id]) || id);
  let { garden } = plan;

  (edit.forecast ?? edit.operations).forEach((operation, index) => {
    const made = resolve(-1 - index);
    const id = 'id' in operation ? resolve(operation.id) : 0;
    switch (operation.op) {
      case 'updateGarden':
        garden = { ...garden, ...operation.body };
        break;
      case 'createObject': {
        const zIndex = LAYERS[operation.body.kind ?? 'bed'];
        const object = { ...NEW_ROW, ...NEW_OBJECT, zIndex, ...operation.body, id: made };
        if (isTemporary(made)) dropTwin(objects, object as GardenObject, sameObject);
        if (!objects.has(made)) objects.set(made, object as GardenObject);
        break;
      }
      case 'updateObject':
        update(objects, id, () => operation.body);
        break;
      case 'deleteObject':
        objects.delete(id);
        break;
      case 'createPlanting': {
        const ids = { id: made, objectId: id, count: operation.body.points?.length };
        const planting = { ...NEW_ROW, ...NEW_PLANTING, ...operation.body, ...ids };
        if (planting.splitFromId) planting.splitFromId = resolve(planting.splitFromId);
        if (isTemporary(made)) dropTwin(plantings, planting as Planting, samePlanting);
        if (!plantings.has(made)) plantings.set(made, planting as Planting);
        break;
      }
      case 'updatePlanting': {
        const before = plantings.get(id);
        if (!before) break;
        const changed = { ...before, ...operation.body };
        const after = {
          ...changed,
          objectId: resolve(changed.objectId),
          count: changed.points.length,
        };
        const pieces = redatedPieces(before, after, plantings.values(), plan.today);
        for (const planting of [after, ...pieces]) plantings.set(planting.id, planting);
        break;
      }
      case 'deletePlanting':
        plantings.delete(id);
        break;
      case 'pull':
        update(plantings, id, (planting) => {
          const pulled = new Set(operation.body.points.map(String));
          const points = planting.points.filter((point) => !pulled.has(String(point)));
          return points.length > 0
            ? { points, count: points.length }
            : { removedOn: operation.body.date ?? plan.today };
        });
    }
  });

  return {
    ...plan,
    garden,
    objects: [...objects.values()],
    plantings: [...plantings.values()].filter(({ objectId }) => objects.has(objectId)),
    plants: [...byId([...(edit.plants ?? []), ...plan.plants]).values()],
  };
}
