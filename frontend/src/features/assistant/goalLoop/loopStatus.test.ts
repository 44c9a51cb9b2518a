import { expect, test } from 'vitest';
import type { LoopStatus, LoopTurn } from '../../../api/types';
import {
  actionsFor,
  explainStatus,
  howMuchUndone,
  progressText,
  stripText,
  titledTurns,
} from './loopStatus';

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
  [loop('paused', 'user'), 'paused · iteration 3/25'],
  [loop('paused', 'error'), 'paused by an error · iteration 3/25'],
  [loop('paused', 'cap', 25), 'paused at its cap · iteration 25/25'],
  [loop('paused', 'cap', 25, 50), 'paused · iteration 25/50'],
  [{ ...loop('ended', 'done'), verified: true }, 'goal met and verified · 3 iterations'],
  [loop('ended', 'done', 1), 'finished, not verified · 1 iteration'],
  [loop('ended', 'blocked'), 'needs your answer · 3 iterations'],
  [loop('ended', 'cancelled', 0), 'stopped'],
])('the strip says why a loop paused or how it ended: %j', (status, text) => {
  expect(stripText(status)).toBe(text);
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
  expect(explainStatus(loop('paused', 'stalled', 25))).toContain('Raise the cap');
  expect(explainStatus(loop('paused', 'cap', 25, 50))).toContain('you can resume');
  expect(explainStatus(loop('paused', 'cap', 200, 200))).toContain('the most a loop can have');
});

test('an unverified end is only the assistant’s word', () => {
  expect(explainStatus(loop('ended', 'done'))).toContain('The assistant says');
  expect(explainStatus({ ...loop('ended', 'done'), verified: true })).toContain('Pansy checked');
});

const turn = (fields: Partial<LoopTurn>): LoopTurn => ({
  runId: 1,
  continuation: 1,
  message: 'Next bed.',
  status: 'done',
  changeSetId: 1,
  undone: false,
  stayed: [],
  stayedDetails: [],
  changes: [],
  changeCount: 1,
  ...fields,
});

const idle = turn({ changeSetId: null, changeCount: 0 });
const standing = turn({});
const undone = turn({ undone: true });
const partlyUndone = turn({ undone: true, stayed: ['The name of Bean bed changed since.'] });

test('a loop is undone when every turn that changed something is, and nothing stayed', () => {
  expect(howMuchUndone([idle])).toBe('none');
  expect(howMuchUndone([idle, standing])).toBe('none');
  expect(howMuchUndone([idle, undone])).toBe('all');
  expect(howMuchUndone([standing, undone])).toBe('part');
  expect(howMuchUndone([partlyUndone, undone])).toBe('part');
});

test.each([
  loop('ended', 'done'),
  loop('ended', 'cancelled'),
  loop('paused', 'error'),
  loop('paused', 'interrupted'),
])('work that was undone is neither kept nor a goal met: %j', (status) => {
  for (const turns of [[partlyUndone], [standing, undone]]) {
    expect(explainStatus({ ...status, turns })).toContain('partly undone');
  }
  expect(explainStatus({ ...status, turns: [undone] })).toMatch(/been undone/);
});

test('iterations of a loop that was started again are told apart', () => {
  const turns = [
    turn({ continuation: null, changeCount: 0 }),
    turn({ continuation: 1 }),
    turn({ continuation: 2 }),
    turn({ continuation: null, message: 'Use leeks' }),
    turn({ continuation: 1 }),
  ];
  expect(titledTurns(turns).map(({ title }) => title)).toEqual([
    'Iteration 1',
    'Iteration 2',
    'You: Use leeks',
    'Round 2, iteration 1',
  ]);
});
