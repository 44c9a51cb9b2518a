// The event stream can bring a new object or planting before the reply that gives its id. The plan
// then has it twice, saved and unsaved. This file finds and drops the saved twin.
import type { GardenObject, Planting } from '../../api/types';
import { isTemporary } from './ids';

/** The server rounds positions. */
const near = (a: number, b: number) => Math.abs(a - b) <= 1;

export const sameObject = (a: GardenObject, b: GardenObject) =>
  a.name === b.name && near(a.xCm, b.xCm) && near(a.yCm, b.yCm);

export function samePlanting(a: Planting, b: Planting): boolean {
  const keys = ['objectId', 'plantId', 'plantedOn', 'count'] as const;
  if (keys.some((key) => a[key] !== b[key])) return false;
  const others = b.points.flat();
  return a.points.flat().every((value, index) => near(value, others[index] ?? Number.NaN));
}

/** Keeps the unsaved one of the two, since the selection and later edits refer to it. */
export function dropTwin<Row extends { id: number }>(
  rows: Map<number, Row>,
  unsaved: Row,
  same: (a: Row, b: Row) => boolean,
) {
  const twins = [...rows.values()].filter((row) => !isTemporary(row.id) && same(row, unsaved));
  const newest = twins.at(-1);
  if (newest) rows.delete(newest.id);
}
