import { expect, test } from 'vitest';
import { ToolBench } from './ToolBench';

test('a rectangle is drawn in any direction, with its size shown', () => {
  const bench = new ToolBench([]).use('rect').hold([341, 219], [101, 99]);
  expect(bench.feedback?.tag?.text).toBe('2.4 m × 1.2 m');
  bench.pointer('up', [101, 99]);
  expect(bench.plan.objects).toMatchObject([{ name: 'Bed 1', xCm: 220, yCm: 160, widthCm: 240 }]);
  expect(bench.view.tool).toBe('select');
});

test('a rectangle with no width is explained, and changes nothing', () => {
  const bench = new ToolBench([]).use('rect').drag([100, 100], [101, 300]);
  expect([bench.edits, bench.explained.length, bench.view.tool]).toEqual([[], 1, 'rect']);
});

test('a polygon that crosses itself is explained, and can be put right', () => {
  const bench = new ToolBench([]).use('polygon');
  bench.click([100, 100]).click([300, 100]).click([100, 300]).click([300, 300]).click([100, 100]);
  expect([bench.edits, bench.explained]).toEqual([[], [expect.stringMatching(/cross itself/)]]);
  bench.send({ type: 'key', key: 'Backspace' }).send({ type: 'key', key: 'Enter' });
  expect(bench.plan.objects[0]).toMatchObject({ xCm: 200, yCm: 200, shape: 'polygon' });
  expect(bench.plan.objects[0]?.points?.join(' ')).toBe('-100,-100 100,-100 -100,100');
});

test('a click that snaps to the first corner finishes a polygon', () => {
  const bench = new ToolBench([])
    .use('polygon')
    .click([100, 100])
    .click([300, 100])
    .click([300, 300]);
  bench.viewport = { x: 0, y: 0, scale: 20 };
  expect(bench.click([2008, 2008]).plan.objects).toMatchObject([{ points: { length: 3 } }]);
});

test('a structure is drawn with no height, so that the server gives it the usual one', () => {
  const bench = new ToolBench([]);
  bench.view = { ...bench.view, drawKind: 'structure' };
  const [operation] = bench.use('rect').drag([500, 500], [700, 700]).edits[0]?.operations ?? [];
  expect(operation).toHaveProperty('body.kind', 'structure');
  expect(operation).not.toHaveProperty('body.elevationCm');
});

test('panning keeps the corners already down', () => {
  const bench = new ToolBench([]).use('polygon').click([100, 100]).click([300, 100]);
  bench.drag([500, 500], [600, 500], { pans: true }).click([400, 300]).click([400, 300]);
  expect(bench.plan.objects).toMatchObject([{ widthCm: 200, heightCm: 200 }]);
});

test('corners are added, moved and removed, but never across an edge', () => {
  const bench = new ToolBench([{}], [{}]).click([250, 300]).use('corners');
  const points = () => bench.plan.objects[0]?.points?.join(' ');
  bench.drag([300, 250], [300, 150]);
  expect(points()).toBe('-100,0 0,-100 100,0 100,100 -100,100');
  expect(bench.plan.plantings).toMatchObject([{ xCm: 0, yCm: 50 }]);
  expect(bench.drag([300, 150], [300, 600]).explained).toEqual(['The edge can’t cross itself.']);
  bench.click([300, 150], { double: true });
  expect(points()).toBe('-100,-50 100,-50 100,50 -100,50');
});

test('the ruler catches on edges, by a drag or by two clicks', () => {
  const line = [{ from: { x: 400, y: 300 }, to: { x: 500, y: 300 } }];
  const bench = () => new ToolBench().use('ruler');
  expect(bench().drag([403, 301], [498, 302]).feedback?.measures).toEqual(line);
  expect(bench().click([403, 301]).click([498, 302]).feedback?.measures).toEqual(line);
});

test('a row straightens, and leaves out spots that are taken or outside the bed', () => {
  const bench = new ToolBench([{}], [{ xCm: -25 }]).use('row').hold([201, 300], [500, 312]);
  expect(bench.feedback?.tag?.text).toBe('6 × Lettuce');
  const row = bench.pointer('up', [500, 312]).plan.plantings[1];
  expect([row?.xCm, row?.points.join(' ')]).toEqual([-85, '0,0 30,0 90,0 120,0 150,0 180,0']);
});

test('a patch is asked for in the bed’s own frame, and ends at its edge', () => {
  const bench = new ToolBench([{ rotationDeg: 90 }]).use('patch').drag([300, 300], [100, 360]);
  expect(bench.fills[0]?.request.region).toEqual({ xCm: 30, yCm: 25, widthCm: 60, heightCm: 50 });
});

test('one quick sweep pulls every plant that it passes, as one edit', () => {
  const points = [-60, -30, 0, 30, 60].map((x) => [x, 0]);
  const bench = new ToolBench([{}], [{ points }]).use('pull').drag([240, 300], [300, 300]);
  expect(bench.edits).toHaveLength(1);
  expect(bench.plan.plantings[0]?.points.join(' ')).toBe('30,0 60,0');
});

test.each(['row', 'patch'] as const)('a double click with the %s tool plants one', (tool) => {
  const bench = new ToolBench().use(tool).click([300, 300]).click([310, 300], { double: true });
  expect([bench.plan.plantings.length, bench.explained]).toEqual([1, []]);
  bench.click([302, 300]);
  expect([bench.plan.plantings.length, bench.explained.length]).toEqual([1, 1]);
  expect(bench.click([315, 300]).plan.plantings).toHaveLength(2);
});

test('a double click between two plants pulls one', () => {
  const points = [0, 30].map((x) => [x, 0]);
  const bench = new ToolBench([{}], [{ points }]).use('pull');
  expect(bench.click([314, 300]).click([314, 300], { double: true }).edits).toHaveLength(1);
});
