import { expect, test } from 'vitest';
import { applyEdit } from './applyEdit';
import { alignObjects, distributeObjects, restackObjects } from './arrange';
import { scaleBackdrop } from './backdrop';
import { copyObjects } from './copies';
import { TestPlan } from './TestPlan';

const beds = [{ xCm: 100 }, { xCm: 200, widthCm: 100 }, { xCm: 900 }];
const centres = ({ plan }: TestPlan) => plan.objects.map(({ xCm }) => xCm);

test('objects line up with each other, or with one that is locked', () => {
  const garden = new TestPlan(beds);
  garden.commit(alignObjects(garden.plan.objects, 'x', 0));
  expect(centres(garden)).toEqual([100, 50, 100]);
  const anchored = new TestPlan([{}, { xCm: 700, widthCm: 100, locked: true }]);
  anchored.commit(alignObjects(anchored.plan.objects, 'x', 0));
  expect(centres(anchored)).toEqual([750, 700]);
});

test('spacing evenly makes the gaps equal', () => {
  const garden = new TestPlan(beds);
  garden.commit(distributeObjects(garden.plan.objects, 'x'));
  expect(centres(garden)).toEqual([100, 500, 900]);
});

test('objects sent to the back keep their order', () => {
  const garden = new TestPlan(beds);
  garden.commit(restackObjects(garden.plan.objects.slice(1), garden.plan.objects, 'back'));
  expect(garden.scene.map(({ object }) => object.id)).toEqual([2, 3, 1]);
});

test('an edit laid over a plan that already has it adds nothing', () => {
  const { plan, scene } = new TestPlan([{}], [{}]);
  const edit = copyObjects(scene, { x: 0, y: 200 }, plan.objects);
  const once = applyEdit(plan, edit, [7, 8]);
  expect(once.plantings.map(({ objectId }) => objectId)).toEqual([1, 7]);
  expect(applyEdit(once, edit, [7, 8])).toEqual(once);
});

test('a photo is scaled about the first of two points', () => {
  const photo = {
    photoId: 1,
    xCm: 500,
    yCm: 400,
    widthCm: 1000,
    heightCm: 800,
    rotationDeg: 0,
    opacity: 1,
  };
  const line = { from: { x: 100, y: 100 }, to: { x: 400, y: 500 } };
  expect(scaleBackdrop(photo, line, 1000)).toMatchObject({
    xCm: 900,
    yCm: 700,
    widthCm: 2000,
    heightCm: 1600,
  });
});
