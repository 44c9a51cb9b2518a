import { expect, test } from 'vitest';
import type { Region } from './fillOptions';
import { rotate } from './geometry';
import { regionInBed } from './regions';

test.each([
  [0, 'north'],
  [45, 'north'],
  [46, 'west'],
  [135, 'west'],
  [136, 'south'],
  [225, 'south'],
  [226, 'east'],
  [314, 'east'],
  [315, 'north'],
  [-90, 'east'],
])('in a bed turned %d°, the plan’s north is its own %s', (degrees, own) => {
  expect(regionInBed('north', degrees)).toBe(own);
});

test('every half and quarter lies where its name says on the plan', () => {
  const directions = {
    all: { x: 0, y: 0 },
    north: { x: 0, y: -1 },
    south: { x: 0, y: 1 },
    east: { x: 1, y: 0 },
    west: { x: -1, y: 0 },
    nw: { x: -1, y: -1 },
    ne: { x: 1, y: -1 },
    sw: { x: -1, y: 1 },
    se: { x: 1, y: 1 },
  };
  for (const degrees of [0, 90, 180, 270]) {
    for (const [name, wanted] of Object.entries(directions)) {
      const lies = rotate(directions[regionInBed(name as Region, degrees)], degrees);
      expect(lies.x, `${name} at ${degrees}°`).toBeCloseTo(wanted.x);
      expect(lies.y, `${name} at ${degrees}°`).toBeCloseTo(wanted.y);
    }
  }
});
