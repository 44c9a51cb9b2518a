import { expect, test } from 'vitest';
import { fitInto, MAX_SCALE, roundLength, snapStep, toGarden, toScreen, zoom } from './viewport';

test('zooming keeps the point under the pointer still, also at the limit', () => {
  const viewport = { x: 40, y: -25, scale: 0.8 };
  const anchor = { x: 300, y: 200 };
  for (const factor of [0.5, 3, 1e6]) {
    const after = toGarden(zoom(viewport, anchor, factor), anchor);
    expect(after.x).toBeCloseTo(325);
    expect(after.y).toBeCloseTo(281.25);
  }
  expect(zoom(viewport, anchor, 1e6).scale).toBe(MAX_SCALE);
});

test.each([
  { width: 1000, height: 800 },
  { width: 100, height: 3000 },
  { width: 200_000, height: 200_000 },
])('a $width × $height cm garden fits a phone, centred', (garden) => {
  const screen = { width: 390, height: 300 };
  const box = toScreen(fitInto(garden, screen), { x: 0, y: 0, ...garden });
  expect(Math.min(box.x, box.y)).toBeCloseTo(15);
  expect(2 * box.x + box.width).toBeCloseTo(screen.width);
  expect(2 * box.y + box.height).toBeCloseTo(screen.height);
});

test('a long garden ends above the bar at the bottom', () => {
  const garden = { x: 0, y: 0, width: 1000, height: 1500 };
  const viewport = fitInto(garden, { width: 700, height: 540 }, { x: 0, y: 0, bottom: 40 });
  expect(toScreen(viewport, garden)).toMatchObject({ y: 25, height: 450 });
});

test('at any ordinary zoom, snapping is finer than the grid', () => {
  expect([0.42, 0.45, 0.6].map((scale) => snapStep(scale, 'metric'))).toEqual([20, 10, 10]);
  expect(snapStep(0.15, 'imperial')).toBeCloseTo(30.48);
});

test('the scale bar is a round length in the garden’s units', () => {
  expect(roundLength(0.7, 56, 'metric')).toBe(100);
  expect(roundLength(0.7, 56, 'imperial')).toBeCloseTo(5 * 30.48);
  expect(roundLength(10, 56, 'imperial')).toBeCloseTo(3 * 2.54);
});
