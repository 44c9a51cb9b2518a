import { expect, test } from 'vitest';
import type { Region } from './fillOptions';
import { rotate } from './geometry';
import { regionInBed } from './regions';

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
