import type { GardenObject, NewObject, Operation, Planting } from '../../api/types';
import { anchorOf, type Point, plus, toAnchor } from '../plan/geometry';
import { type PlacedObject, takesPlants } from '../plan/scene';
import { describeObjects } from './arrange';
import type { Edit } from './edit';
import { addCopies } from './patchEdits';

/** The first of "Bed 1", "Bed 2"… that isn't taken. */
export function freeName(stem: string, taken: Set<string>, from = 1): string {
  let number = from;
  while (taken.has(`${stem} ${number}`)) number++;
  return `${stem} ${number}`;
}

function copyOf(object: GardenObject, by: Point, taken: Set<string>): NewObject {
  const { kind, shape, widthCm, heightCm, rotationDeg, elevationCm, points, color, notes } = object;
  const stem = [...object.name.replace(/ \d+$/, '')].slice(0, 190).join('');
  const name = taken.has(object.name) ? freeName(stem, taken, 2) : object.name;
  taken.add(name);
  const form = { kind, shape, widthCm, heightCm, rotationDeg, elevationCm, points };
  const place = { ...toAnchor(plus(anchorOf(object), by)), zIndex: object.zIndex };
  return { name, color, notes, ...form, ...place };
}

/** Copies of objects, with what grows in them. */
export function copyObjects(originals: PlacedObject[], by: Point, existing: GardenObject[]): Edit {
  const taken = new Set(existing.map(({ name }) => name));
  const objects = originals.map(({ object }) => object);
  const operations: Operation[] = [];
  const plantings: Planting[] = [];
  const changesOfKind: Operation[] = [];
  for (const [index, { object, patches }] of originals.entries()) {
    const id = -1 - index;
    const body = copyOf(object, by, taken);
    plantings.push(...patches.map(({ planting }) => ({ ...planting, objectId: id })));
    if (patches.length > 0 && !takesPlants(object)) {
      // Nothing can be planted in a path. Like its original, the copy is a bed first.
      const { kind, elevationCm } = object;
      body.kind = 'bed';
      changesOfKind.push({ op: 'updateObject', id, body: { kind, elevationCm } });
    }
    operations.push({ op: 'createObject', body });
  }
  addCopies(operations, plantings);
  operations.push(...changesOfKind);
  const plants = originals.flatMap(({ patches }) => patches.map(({ plant }) => plant));
  return { summary: `Copied ${describeObjects(objects)}`, selects: true, plants, operations };
}
