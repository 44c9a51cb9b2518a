import { distance, midpoint, type Point } from './geometry';
import { pan, type Viewport, zoom } from './viewport';

/** The object under a pointer when it went down. */
export interface Target {
  id: number;
  centre: Point;
  movable: boolean;
}

interface Pointer {
  id: number;
  at: Point;
}

/** Each gesture works from a snapshot of its start, so that errors don't add up. */
export type Gesture =
  | { name: 'idle' }
  | { name: 'pressing'; pointer: Pointer; target: Target | null; viewport: Viewport }
  | { name: 'panning'; pointer: Pointer; last: Point; viewport: Viewport }
  | { name: 'moving'; pointer: Pointer; last: Point; target: Target; viewport: Viewport }
  | { name: 'pinching'; start: [Pointer, Pointer]; now: [Point, Point]; viewport: Viewport };

export type Input =
  | { type: 'down'; pointer: Pointer; target: Target | null; viewport: Viewport }
  | { type: 'move'; pointer: Pointer }
  | { type: 'up'; pointer: Pointer }
  | { type: 'cancel' };

export type Effect =
  | { type: 'viewport'; viewport: Viewport }
  | { type: 'select'; id: number | null }
  | { type: 'drag' | 'drop'; id: number; to: Point }
  | { type: 'rollBack'; id: number };

type Step = [Gesture, ...Effect[]];
type In<Name> = Extract<Gesture, { name: Name }>;

export const IDLE: Gesture = { name: 'idle' };

/** A press that wanders less than this many pixels is still a click. */
const SLOP = 4;

export function step(gesture: Gesture, input: Input): Step {
  if (input.type === 'cancel') return [IDLE, ...rollBack(gesture)];
  if (gesture.name === 'idle') {
    if (input.type !== 'down') return [gesture];
    const { pointer, target, viewport } = input;
    return [{ name: 'pressing', pointer, target, viewport }];
  }
  if (gesture.name === 'pinching') return pinching(gesture, input);
  if (input.type === 'down') {
    const first = { ...gesture.pointer, ...('last' in gesture && { at: gesture.last }) };
    const now: [Point, Point] = [first.at, input.pointer.at];
    return [
      { name: 'pinching', start: [first, input.pointer], now, viewport: input.viewport },
      ...rollBack(gesture),
    ];
  }
  if (input.pointer.id !== gesture.pointer.id) return [gesture];
  const released = input.type === 'up';
  switch (gesture.name) {
    case 'pressing':
      return pressing(gesture, input.pointer.at, released);
    case 'panning':
      return panning(gesture, input.pointer.at, released);
    case 'moving':
      return moving(gesture, input.pointer.at, released);
  }
}

const rollBack = (gesture: Gesture): Effect[] =>
  gesture.name === 'moving' ? [{ type: 'rollBack', id: gesture.target.id }] : [];

function pressing(gesture: In<'pressing'>, at: Point, released: boolean): Step {
  const { pointer, target, viewport } = gesture;
  if (released) return [IDLE, { type: 'select', id: target?.id ?? null }];
  if (distance(pointer.at, at) < SLOP) return [gesture];
  if (!target?.movable) return panning({ name: 'panning', pointer, last: at, viewport }, at, false);
  const started = moving({ name: 'moving', pointer, last: at, target, viewport }, at, false);
  return [...started, { type: 'select', id: target.id }];
}

function panning(gesture: In<'panning'>, at: Point, released: boolean): Step {
  const from = gesture.pointer.at;
  const viewport = pan(gesture.viewport, at.x - from.x, at.y - from.y);
  return [released ? IDLE : { ...gesture, last: at }, { type: 'viewport', viewport }];
}

function moving(gesture: In<'moving'>, at: Point, released: boolean): Step {
  const { pointer, target, viewport } = gesture;
  // By whole centimetres: finer than that is a shaky hand, not a plan.
  const to = {
    x: target.centre.x + Math.round((at.x - pointer.at.x) / viewport.scale),
    y: target.centre.y + Math.round((at.y - pointer.at.y) / viewport.scale),
  };
  return released
    ? [IDLE, { type: 'drop', id: target.id, to }]
    : [
        { ...gesture, last: at },
        { type: 'drag', id: target.id, to },
      ];
}

function pinching(
  gesture: In<'pinching'>,
  { type, pointer }: Exclude<Input, { type: 'cancel' }>,
): Step {
  const [a, b] = gesture.start;
  if (pointer.id !== a.id && pointer.id !== b.id) return [gesture];
  if (type === 'up') return [IDLE];
  const now: [Point, Point] =
    pointer.id === a.id ? [pointer.at, gesture.now[1]] : [gesture.now[0], pointer.at];
  const [from, to] = [midpoint(a.at, b.at), midpoint(...now)];
  const zoomed = zoom(gesture.viewport, from, distance(...now) / Math.max(1, distance(a.at, b.at)));
  return [
    { ...gesture, now },
    { type: 'viewport', viewport: pan(zoomed, to.x - from.x, to.y - from.y) },
  ];
}
