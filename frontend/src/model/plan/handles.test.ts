import { expect, test } from 'vitest';
import type { GardenObject } from '../../api/types';
import { bounds, boxContains, growBox } from './geometry';
import { frameHandleAt, frameHandles } from './handles';

/** As it is drawn for a finger. */
const HANDLE_RADIUS_PX = 8;
const FINGER_REACH_PX = 22;

test.each([
  ['pot', 14, 14],
  ['narrow bed', 200, 12],
])('no handle lies across a %s that is small on screen', (_name, widthCm, heightCm) => {
  const place = { xCm: 100, yCm: 100, rotationDeg: 0 };
  const small = { ...place, shape: 'rect', widthCm, heightCm } as GardenObject;
  const box = bounds(small);
  const middle = { x: small.xCm, y: small.yCm };
  for (const { at } of frameHandles([small], 1)) {
    const isOnAFarEnd = Math.abs(at.x - middle.x) >= 100;
    expect(isOnAFarEnd || !boxContains(growBox(box, HANDLE_RADIUS_PX), at)).toBe(true);
  }
  expect(frameHandleAt([small], middle, 1, FINGER_REACH_PX)).toBeUndefined();
});
