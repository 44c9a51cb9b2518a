import { expect, test } from 'vitest';
import { bounds, type Footprint, objectContains } from './geometry';

const bed: Footprint = {
  shape: 'rect',
  xCm: 500,
  yCm: 300,
  widthCm: 200,
  heightCm: 100,
  rotationDeg: 0,
  points: null,
};

test('a bed turns clockwise, so its east end swings south', () => {
  const turned = { ...bed, rotationDeg: 45 };
  expect(objectContains(turned, { x: 565, y: 365 })).toBe(true);
  expect(objectContains(turned, { x: 565, y: 235 })).toBe(false);
});

test('the corners of an ellipse’s box are outside it', () => {
  expect(objectContains(bed, { x: 595, y: 345 })).toBe(true);
  expect(objectContains({ ...bed, shape: 'ellipse' }, { x: 595, y: 345 })).toBe(false);
  expect(objectContains({ ...bed, shape: 'ellipse' }, { x: 595, y: 300 })).toBe(true);
});

test('the notch of an L is outside it', () => {
  const points = [
    [-100, -50],
    [0, -50],
    [0, 0],
    [100, 0],
    [100, 50],
    [-100, 50],
  ];
  const ell: Footprint = { ...bed, shape: 'polygon', points };
  expect(objectContains(ell, { x: 550, y: 275 })).toBe(false);
  expect(objectContains(ell, { x: 550, y: 325 })).toBe(true);
});

test.each(['rect', 'ellipse'] as const)('a quarter turn swaps the sides of a %s’s box', (shape) => {
  const box = bounds({ ...bed, shape, rotationDeg: 90 });
  expect([box.x, box.y, box.width, box.height].map(Math.round)).toEqual([450, 200, 100, 200]);
});
