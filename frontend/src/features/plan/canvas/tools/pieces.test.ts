import { expect, test } from 'vitest';
import type { GardenObject, Planting } from '../../../../api/types';
import { copyPatches, deletePatches, respace } from '../../../../model/edits/patchEdits';
import { findPatches } from '../../../../model/plan/scene';
import { ToolBench } from './ToolBench';

// The bench's today is 1 May 2027, and its first bed's centre is at 300, 300.
const STANDING = { plantedOn: '2027-03-01', points: [[0, 0]] };
const PULLED = {
  plantedOn: '2027-03-01',
  removedOn: '2027-04-01',
  points: [[30, 0]],
  splitFromId: 1,
};

const thinnedRow = (more: Partial<Planting>[] = []) =>
  new ToolBench([{}, { xCm: 700, rotationDeg: 90 }], [STANDING, PULLED, ...more]);

function idsLeftAfterDeleting(bench: ToolBench, id: number) {
  const chosen = findPatches(bench.plan, (planting) => planting.id === id);
  bench.commit(deletePatches(chosen, bench.plan.plantings));
  return bench.plan.plantings.map((planting) => planting.id);
}

function redated(bench: ToolBench, body: Partial<Planting>) {
  bench.commit({ operations: [{ op: 'updatePlanting', id: 1, body }] });
  return bench.plan.plantings.map(({ plantedOn, removedOn }) => `${plantedOn} ${removedOn}`);
}

test('pulled plants go with their patch to a turned bed, and keep their place in the row', () => {
  const bench = thinnedRow().click([300, 300]).click([300, 300]).drag([300, 300], [700, 300]);
  expect(bench.plan.plantings).toMatchObject([
    { objectId: 2, xCm: 0, yCm: 0, points: [[0, 0]] },
    { objectId: 2, xCm: 0, yCm: 0, points: [[0, -30]] },
  ]);
});

test('a copy of a patch and its pulled plants is one patch too', () => {
  const bench = thinnedRow([{ ...STANDING, xCm: 60 }]);
  const sited = findPatches(bench.plan, () => true).map((patch) => ({
    ...patch,
    object: bench.plan.objects[0] as GardenObject,
  }));
  const { operations } = copyPatches(sited, { x: 0, y: 30 }, ({ object }) => object);
  const links = operations.map((copy) => copy.op === 'createPlanting' && copy.body.splitFromId);
  expect(links).toEqual([undefined, -1, undefined]);
});

test('a new spacing spreads the pulled plants with the rest', () => {
  const bench = thinnedRow();
  const { plantings } = bench.plan;
  bench.commit({ operations: respace(plantings[0] as Planting, plantings, 60) });
  expect(bench.plan.plantings).toMatchObject([
    { spacingCm: 60, points: [[-15, 0]] },
    { spacingCm: 60, points: [[45, 0]] },
  ]);
});

test('deleting a patch deletes what was pulled from it, and no other sowing', () => {
  expect(idsLeftAfterDeleting(thinnedRow([{ ...PULLED, splitFromId: undefined }]), 1)).toEqual([3]);
});

test('deleting pulled plants, or one of two that were planted on one spot, leaves the rest', () => {
  expect(idsLeftAfterDeleting(thinnedRow(), 2)).toEqual([1]);
  expect(idsLeftAfterDeleting(new ToolBench([{}], [STANDING, STANDING]), 1)).toEqual([2]);
});

test.each([
  [{ plantedOn: '2027-03-11' }, '2027-03-11 2027-04-01'],
  [{ plantedOn: '2027-04-10' }, '2027-04-10 2027-05-11'],
  [{ removedOn: '2027-03-20' }, '2027-03-01 2027-03-20'],
  [{ removedOn: '2027-08-01' }, '2027-03-01 2027-04-01'],
])('while %j is being saved, the pulled plants show as %s', (body, dates) => {
  expect(redated(thinnedRow(), body)[1]).toBe(dates);
});
