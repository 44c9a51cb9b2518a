import { expect, test } from 'vitest';
import { garlicThenCucumbers, planWith } from './fixtures';
import { cropNames, sceneOn } from './scene';

test.each([
  ['2026-10-14', ''],
  ['2026-10-15', 'Garlic'],
  ['2027-05-19', 'Garlic'],
  ['2027-05-20', 'Cucumber'],
  ['2027-09-01', ''],
])('on %s the bed holds "%s"', (day, crops) => {
  expect(sceneOn(garlicThenCucumbers, day).map(({ patches }) => cropNames(patches))).toEqual([
    crops,
  ]);
});

test('objects stack by zIndex, and leave on the day they are taken out', () => {
  const plan = planWith([{ id: 1, zIndex: 5 }, { id: 2, removedOn: '2027-01-01' }, { id: 3 }], []);
  const ids = (day: string) => sceneOn(plan, day).map(({ object }) => object.id);
  expect(ids('2026-12-31')).toEqual([2, 3, 1]);
  expect(ids('2027-01-01')).toEqual([3, 1]);
});
