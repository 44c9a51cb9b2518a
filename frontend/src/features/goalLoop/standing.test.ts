import { expect, test } from 'vitest';
import type { LoopStatus, LoopTurn } from '../../api/types';
import { actionsFor, explain, isUndone, progressText } from './standing';

const loop = (
  state: LoopStatus['state'],
  reason: LoopStatus['reason'],
  continuations = 3,
  maxContinuations = 25,
) => ({
  state,
  reason,
  continuations,
  maxContinuations,
  verified: false,
  turns: [],
});

test('progress counts iterations against the cap', () => {
  expect(progressText(loop('active', null))).toBe('active · iteration 3/25');
});

test.each([
  [loop('active', null), ['pause', 'raiseCap', 'stop']],
  [loop('paused', 'user'), ['resume', 'raiseCap', 'stop']],
  [loop('paused', 'cap', 25), ['raiseCap', 'stop']],
  [loop('paused', 'user', 3, 200), ['resume', 'stop']],
  [loop('paused', 'cap', 200, 200), ['stop']],
  [loop('ended', 'done'), ['dismiss']],
])('only controls that fit are offered: %j', (status, actions) => {
  expect(actionsFor(status)).toEqual(actions);
});

test('the advice follows what is left of the cap, whatever paused the loop', () => {
  expect(explain(loop('paused', 'stalled', 25))).toContain('Raise the cap');
  expect(explain(loop('paused', 'cap', 25, 50))).toContain('you can resume');
  expect(explain(loop('paused', 'cap', 200, 200))).toContain('the most a loop can have');
});

test('an unverified end is only the assistant’s word', () => {
  expect(explain(loop('ended', 'done'))).toContain('The assistant says');
  expect(explain({ ...loop('ended', 'done'), verified: true })).toContain('Pansy checked');
});

test('a loop is undone when every turn that changed something is', () => {
  const turn = (changeCount: number, undone: boolean) => ({ changeCount, undone }) as LoopTurn;
  expect(isUndone([turn(0, false)])).toBe(false);
  expect(isUndone([turn(0, false), turn(2, true)])).toBe(true);
  expect(isUndone([turn(1, false), turn(2, true)])).toBe(false);
});
