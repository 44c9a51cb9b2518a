import { expect, test } from 'vitest';
import { patchesInBeds, plantPosition } from '../../../../model/plan/patches';
import { ToolBench } from './ToolBench';

const plantSpot = (bench: ToolBench) => {
  const [patch] = patchesInBeds(bench.scene, [1]);
  const { x, y } = patch ? plantPosition(patch, [0, 0]) : { x: Number.NaN, y: Number.NaN };
  return [x, y].map((cm) => Math.round(cm * 100) / 100);
};

test('a shaky click selects and moves nothing, and one on the lawn selects nothing', () => {
  const bench = new ToolBench().drag([300, 300], [302, 301]);
  expect([bench.view.selectedIds, bench.edits]).toEqual([[1], []]);
  expect(bench.click([700, 700]).view.selectedIds).toEqual([]);
});

test('a drag is one edit, on the grid, and shows the gaps around it', () => {
  const bench = new ToolBench().hold([300, 300], [350, 320]).pointer('move', [333, 362]);
  expect(bench.feedback?.measures).toContainEqual({
    from: { x: 0, y: 360 },
    to: { x: 235, y: 360 },
  });
  bench.pointer('up', [333, 362]);
  expect(bench.edits).toHaveLength(1);
  expect(bench.plan.objects).toMatchObject([{ xCm: 335, yCm: 360 }]);
});

test('an edge catches on a neighbour’s, unless Ctrl is held', () => {
  const beds = [{}, { xCm: 650, yCm: 633, heightCm: 60 }];
  const moved = (control: boolean) =>
    new ToolBench(beds).drag([300, 300], [300, 657], { control }).plan.objects[0]?.yCm;
  expect([moved(false), moved(true)]).toEqual([653, 657]);
});

test('Escape abandons a drag, whatever the pointer does next', () => {
  const bench = new ToolBench().hold([300, 300], [400, 400]).send({ type: 'cancel' });
  expect(bench.feedback).toBeUndefined();
  expect(bench.pointer('move', [420, 400]).pointer('up', [420, 400]).edits).toEqual([]);
});

test('a second finger turns a drag into a pinch', () => {
  const touch = true;
  const bench = new ToolBench()
    .click([300, 300], { touch })
    .hold([280, 300], [300, 300], { touch });
  bench.pointer('down', [400, 300], { touch, id: 2 }).pointer('move', [500, 300], { touch, id: 2 });
  bench.pointer('up', [300, 300], { touch }).pointer('up', [500, 300], { touch, id: 2 });
  expect([bench.viewport, bench.edits]).toEqual([{ x: -300, y: -300, scale: 2 }, []]);
});

test('a finger pans over what isn’t selected, and so does a viewer', () => {
  const viewer = Object.assign(new ToolBench(), { canEdit: false }).drag([300, 300], [330, 340]);
  for (const bench of [viewer, new ToolBench().drag([300, 300], [330, 340], { touch: true })]) {
    expect([bench.viewport, bench.edits]).toEqual([{ x: 30, y: 40, scale: 1 }, []]);
  }
});

test('a marquee takes what is wholly inside, and a locked bed stays behind', () => {
  const bench = new ToolBench([{}, { yCm: 500, locked: true }, { xCm: 600 }]);
  expect(bench.drag([100, 100], [550, 600]).view.selectedIds).toEqual([1, 2]);
  bench.drag([300, 300], [300, 200]);
  expect(bench.plan.objects.map(({ yCm }) => yCm)).toEqual([200, 500, 300]);
});

test('Alt drags a copy, with its plants', () => {
  const bench = new ToolBench([{}], [{}]).drag([250, 300], [250, 700], { alt: true });
  expect(bench.scene).toMatchObject([
    { object: { yCm: 300 }, patches: [{}] },
    { object: { name: 'Bed 2', yCm: 700 }, patches: [{}] },
  ]);
});

test('resizing a turned bed keeps its far side, and plants of every season, on the ground', () => {
  const past = { plantedOn: '2020-04-01', removedOn: '2020-09-01' };
  const bench = new ToolBench([{ rotationDeg: 30 }], [{ xCm: -40, yCm: 10 }, past]).click([
    360, 335,
  ]);
  const before = plantSpot(bench);
  bench.drag([386.6, 350], [473.2, 400]);
  expect(bench.plan.objects).toMatchObject([{ widthCm: 300, heightCm: 100, yCm: 325 }]);
  expect(plantSpot(bench)).toEqual(before);
  expect(bench.plan.plantings[1]).toMatchObject({ xCm: -50, yCm: 0 });
});

test('a handle dragged past the far side leaves a sliver, never nothing', () => {
  const bench = new ToolBench().click([300, 300]).drag([400, 300], [50, 300]);
  expect(bench.plan.objects).toMatchObject([{ widthCm: 5, xCm: 202.5 }]);
});

test('several objects scale and turn as one', () => {
  const bench = new ToolBench([{}, { yCm: 500 }]).drag([100, 100], [600, 600]);
  bench.drag([400, 550], [600, 850]);
  expect(bench.plan.objects).toMatchObject([
    { xCm: 400, yCm: 350, widthCm: 400, heightCm: 200 },
    { xCm: 400, yCm: 750, widthCm: 400, heightCm: 200 },
  ]);
  bench.drag([400, 218], [800, 560]);
  expect(bench.plan.objects).toMatchObject([
    { xCm: 600, yCm: 550, rotationDeg: 90 },
    { xCm: 200, yCm: 550, rotationDeg: 90 },
  ]);
});

test('a second click selects a patch, which moves to a turned bed but not onto the lawn', () => {
  const bench = new ToolBench([{}, { xCm: 700, rotationDeg: 90 }], [{}]);
  bench.click([300, 300]).click([300, 300]);
  expect(bench.view).toMatchObject({ selectedIds: [], selectedPlantingIds: [1] });
  expect(bench.drag([300, 300], [500, 800]).explained).toEqual([expect.stringMatching(/in a bed/)]);
  expect(bench.edits).toEqual([]);
  bench.drag([300, 300], [700, 350]);
  expect([bench.plan.plantings[0]?.objectId, plantSpot(bench)]).toEqual([2, [700, 350]]);
});
