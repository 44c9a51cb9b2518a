import type { GardenObject, ObjectUpdate } from '../../api/types';
import { counted } from '../../ui/words';
import {
  type Axis,
  anchorOf,
  bounds,
  EXTENT,
  minus,
  normaliseDegrees,
  type Point,
  plus,
  rotate,
  toAnchor,
  union,
} from '../plan/geometry';
import type { Edit } from './edit';

export const unlocked = (objects: GardenObject[]) => objects.filter(({ locked }) => !locked);

/** Such as "Herb bed" or "3 objects". */
export const describeObjects = (objects: GardenObject[]) =>
  objects.length === 1 && objects[0] ? objects[0].name : counted(objects.length, 'object');

function updateEach(
  objects: GardenObject[],
  summary: string,
  patch: (object: GardenObject, index: number) => ObjectUpdate,
): Edit {
  return {
    summary,
    operations: objects.map((object, index) => ({
      op: 'updateObject',
      id: object.id,
      body: patch(object, index),
    })),
  };
}

const shifted = (object: GardenObject, by: Point) => toAnchor(plus(anchorOf(object), by));

export const moveObjects = (objects: GardenObject[], by: Point) =>
  updateEach(objects, `Moved ${describeObjects(objects)}`, (object) => shifted(object, by));

export const turnObjects = (objects: GardenObject[], about: Point, degrees: number) =>
  updateEach(objects, `Turned ${describeObjects(objects)}`, (object) => ({
    ...toAnchor(plus(about, rotate(minus(anchorOf(object), about), degrees))),
    rotationDeg: normaliseDegrees(object.rotationDeg + degrees),
  }));

export const deleteObjects = (objects: GardenObject[]): Edit => ({
  summary: `Deleted ${describeObjects(objects)}`,
  announced: true,
  operations: objects.map(({ id }) => ({ op: 'deleteObject', id })),
});

export const lockObjects = (objects: GardenObject[], locked: boolean) =>
  updateEach(objects, `${locked ? 'Locked' : 'Unlocked'} ${describeObjects(objects)}`, () => ({
    locked,
  }));

/** Both lists run from the bottom of the stack up. */
export function restackObjects(objects: GardenObject[], all: GardenObject[], to: 'front' | 'back') {
  const first =
    to === 'front' ? (all.at(-1)?.zIndex ?? 0) + 1 : (all[0]?.zIndex ?? 0) - objects.length;
  const summary = `Moved ${describeObjects(objects)} to the ${to}`;
  return updateEach(objects, summary, (_, index) => ({ zIndex: first + index }));
}

const along = (axis: Axis, cm: number): Point => ({ x: 0, y: 0, [axis]: cm });

/** Lines objects up at a `share` of their joint box. If any are locked, the rest line up with those. */
export function alignObjects(objects: GardenObject[], axis: Axis, share: number) {
  const fixed = objects.filter(({ locked }) => locked);
  const box = union((fixed.length > 0 ? fixed : objects).map(bounds));
  const line = box[axis] + box[EXTENT[axis]] * share;
  return updateEach(unlocked(objects), `Aligned ${describeObjects(objects)}`, (object) => {
    const own = bounds(object);
    return shifted(object, along(axis, line - own[axis] - own[EXTENT[axis]] * share));
  });
}

/** Makes the gaps between objects equal, and leaves the outer edges where they are. */
export function distributeObjects(objects: GardenObject[], axis: Axis) {
  const extent = (object: GardenObject) => bounds(object)[EXTENT[axis]];
  const inOrder = objects.toSorted((a, b) => anchorOf(a)[axis] - anchorOf(b)[axis]);
  const box = union(objects.map(bounds));
  const taken = objects.reduce((sum, object) => sum + extent(object), 0);
  const gap = (box[EXTENT[axis]] - taken) / Math.max(1, objects.length - 1);
  let next = box[axis];
  return updateEach(inOrder, `Spaced ${describeObjects(objects)} evenly`, (object) => {
    const by = next - bounds(object)[axis];
    next += extent(object) + gap;
    return shifted(object, along(axis, by));
  });
}
