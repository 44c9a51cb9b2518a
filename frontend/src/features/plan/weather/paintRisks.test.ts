import { expect, test } from 'vitest';
import { distance } from '../../../model/plan/geometry';
import { badgeSpot } from './paintRisks';

const square = (half: number) => [-half, half].flatMap((x) => [-half, half].map((y) => ({ x, y })));
const MIDDLE = { x: 0, y: 0 };

test('a badge is on the north-east corner of its patch', () => {
  expect(badgeSpot(square(40), [MIDDLE])).toEqual({ x: 40, y: -40 });
});

test.each([0, 3, 8])('on a pot %d px to its rim, it steps clear of a problem’s mark', (half) => {
  expect(distance(badgeSpot(square(half), [MIDDLE]), MIDDLE)).toBeGreaterThanOrEqual(20);
});
