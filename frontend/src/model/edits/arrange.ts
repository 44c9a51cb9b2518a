// Builds the edits that move, turn, delete, lock, stack and line up objects.
import type { GardenObject, ObjectUpdate, Operation } from '../../api/types';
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
  update: (object: GardenObject, index: number) => ObjectUpdate,
): Edit {
  return {
    summary,
    operations: objects.map((object, index) => ({
      op: 'updateObject',
      id: object.id,
      body: update(object, index),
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

/** Puts `objects` above or below `all`. Both lists run from the bottom of the stack up. */
export function restackObjects(objects: GardenObject[], all: GardenObject[], to: 'front' | 'back') {
  const top = all.at(-1)?.zIndex ?? 0;
  const bottom = all[0]?.zIndex ?? 0;
  const first = to === 'front' ? top + 1 : bottom - objects.length;
  const summary = `Moved ${describeObjects(objects)} to the ${to}`;
  return updateEach(objects, summary, (_, index) => ({ zIndex: first + index }));
}

const along = (axis: Axis, cm: number): Point => ({ x: 0, y: 0, [axis]: cm });

/**
 * Lines objects up along an axis. A `share` of 0 aligns their near edges, 0.5 their middles and 1
 * their far edges. If any are locked, the rest line up with those.
 */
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

  const operations: Operation[] = [];
  let start = box[axis];
  for (const object of inOrder) {
    const by = along(axis, start - bounds(object)[axis]);
    operations.push({ op: 'updateObject', id: object.id, body: shifted(object, by) });
    start += extent(object) + gap;
  }
  return { summary: `Spaced ${describeObjects(objects)} evenly`, operations };
}
