import { expect, test } from 'vitest';
import { type Effect, IDLE, type Input, step, type Target } from './gesture';

const viewport = { x: 0, y: 0, scale: 2 };
const bed: Target = { id: 7, centre: { x: 100, y: 100 }, movable: true };

const pointer = (x: number, y: number, id: number) => ({ id, at: { x, y } });
const down = (x: number, y: number, target: Target | null, id = 1): Input => ({
  type: 'down',
  pointer: pointer(x, y, id),
  target,
  viewport,
});
const move = (x: number, y: number, id = 1): Input => ({
  type: 'move',
  pointer: pointer(x, y, id),
});
const up = (x: number, y: number, id = 1): Input => ({ type: 'up', pointer: pointer(x, y, id) });

function play(...inputs: Input[]): Effect[] {
  let gesture = IDLE;
  return inputs.flatMap((input) => {
    const [next, ...effects] = step(gesture, input);
    gesture = next;
    return effects;
  });
}

test('a shaky click selects, and moves nothing', () => {
  expect(play(down(10, 10, bed), move(12, 11), up(12, 11))).toEqual([{ type: 'select', id: 7 }]);
});

test('a click on the lawn clears the selection', () => {
  expect(play(down(10, 10, null), up(10, 10))).toEqual([{ type: 'select', id: null }]);
});

test('a drag drops once, in garden centimetres', () => {
  const effects = play(down(10, 10, bed), move(30, 10), move(70, 30), up(110, 50), move(200, 200));
  expect(effects.filter(({ type }) => type === 'drop')).toEqual([
    { type: 'drop', id: 7, to: { x: 150, y: 120 } },
  ]);
});

test('cancelling a drag rolls it back', () => {
  const effects = play(down(10, 10, bed), move(70, 30), { type: 'cancel' }, up(70, 30));
  expect(effects.at(-1)).toEqual({ type: 'rollBack', id: 7 });
});

test('dragging what can’t be moved pans', () => {
  expect(play(down(10, 10, { ...bed, movable: false }), move(40, 50))).toEqual([
    { type: 'viewport', viewport: { x: 30, y: 40, scale: 2 } },
  ]);
});

test('a second finger turns a drag into a pinch', () => {
  const effects = play(
    down(90, 0, bed),
    move(100, 0),
    down(200, 0, null, 2),
    move(50, 0),
    move(250, 0, 2),
    up(50, 0),
  );
  expect(effects).toContainEqual({ type: 'rollBack', id: 7 });
  expect(effects.at(-1)).toEqual({ type: 'viewport', viewport: { x: -150, y: 0, scale: 4 } });
});
