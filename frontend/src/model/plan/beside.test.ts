import { expect, test } from 'vitest';
import type { GardenObject } from '../../api/types';
import { offsetBeside } from './beside';

const at = (xCm: number, yCm: number, widthCm = 200, heightCm = 100) =>
  ({ shape: 'rect', xCm, yCm, widthCm, heightCm, rotationDeg: 0 }) as GardenObject;
const bed = at(150, 100);
const plot = { width: 600, height: 600 };

test.each([
  ['to the east', [bed], { x: 260, y: 0 }],
  ['to the south if the east is taken', [bed, at(400, 100)], { x: 0, y: 160 }],
  ['past a neighbour', [bed, at(400, 100), at(150, 260)], { x: 0, y: 320 }],
  ['on the patio that it stands on', [bed, at(300, 300, 600, 600)], { x: 260, y: 0 }],
  ['not through a greenhouse’s wall', [bed, at(200, 200, 400, 400)], { x: 0, y: 160 }],
  ['nowhere in a full garden', [bed, at(400, 100), at(150, 400, 200, 400)], undefined],
])('a copy goes %s', (_, all, by) => {
  expect(offsetBeside([bed], all, plot, 60)).toEqual(by);
});
