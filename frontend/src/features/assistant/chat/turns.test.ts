import { describe, expect, test } from 'vitest';
import type { ChatMessage, Conversation, Run } from '../../../api/types';
import { stepText } from './stepText';
import { allTurns, type LiveAction, liveReducer, type Turn } from './turns';

const send: LiveAction = { type: 'send', message: 'Sow peas' };
const started: LiveAction = { type: 'started', runId: 5 };
const closed: LiveAction = { type: 'closed', reason: 'No connection' };
const done: LiveAction = {
  type: 'done',
  runId: 5,
  reply: 'Sown.',
  changeSetId: 9,
  truncated: false,
  stopReason: 'complete',
  warning: null,
};
const text = (delta: string): LiveAction => ({ type: 'text', delta });
const play = (...actions: LiveAction[]) => actions.reduce<Turn | null>(liveReducer, null);

describe('the streamed turn', () => {
  test('joins text, and starts again after a retry', () => {
    expect(play(send, started, text('So'), text('wing'))?.reply).toBe('Sowing');
    expect(
      play(send, started, text('So'), { type: 'text_reset', text: 'Now ' }, text('sowing'))?.reply,
    ).toBe('Now sowing');
  });

  test('takes its final text from done, and ignores what follows', () => {
    expect(play(send, started, text('Sowi'), done, text('late'), closed)).toMatchObject({
      state: 'done',
      reply: 'Sown.',
      changeSetId: 9,
    });
  });

  test('pairs results with parallel calls in order', () => {
    const call = (query: string): LiveAction => ({
      type: 'tool_call',
      name: 'find_plant',
      arguments: { query },
    });
    const turn = play(send, started, call('pea'), call('bean'), {
      type: 'tool_result',
      name: 'find_plant',
      ok: true,
      summary: 'Found Pea',
    });
    expect(turn?.steps.map((step) => stepText(step))).toEqual(['Found Pea', 'Looking up bean']);
  });

  test('keeps the change set of a turn that failed', () => {
    expect(
      play(send, started, { type: 'error', message: 'No model', changeSetId: 9 }),
    ).toMatchObject({ state: 'failed', error: 'No model', changeSetId: 9 });
  });

  test('a lost stream is an error only if the message never arrived', () => {
    expect(play(send, closed)).toMatchObject({ state: 'failed', error: 'No connection' });
    expect(play(send, started, closed)).toBeNull();
  });
});

describe('the conversation', () => {
  const message = (role: ChatMessage['role'], text: string, failed = false): ChatMessage => ({
    id: 1,
    role,
    text,
    runId: 5,
    changeSetId: null,
    undone: false,
    stayed: [],
    failed,
    stopReason: null,
    steps: [],
    createdAt: '2027-01-01T00:00:00Z',
  });
  const run = {
    id: 5,
    status: 'running',
    continuation: null,
    message: 'Sow peas',
    text: 'Sow',
    steps: [] as Run['steps'],
    changeSetId: null,
  } as Run;
  const holding = (parts: Partial<Conversation>): Conversation => ({
    items: [],
    runs: [],
    next: null,
    ...parts,
  });

  test('shows a running turn after a reload', () => {
    expect(allTurns(holding({ runs: [run] }), null)).toMatchObject([
      { state: 'running', runId: 5, reply: 'Sow' },
    ]);
  });

  test('shows a turn once while it is both streamed and listed', () => {
    for (const live of [play(send), play(send, started)]) {
      expect(allTurns(holding({ runs: [run] }), live)).toEqual([live]);
    }
  });

  test('prefers the stored exchange once there is one', () => {
    const items = [message('user', 'Sow peas'), message('assistant', 'Stored.')];
    expect(allTurns(holding({ items, runs: [run] }), play(send, started, done))).toMatchObject([
      { message: 'Sow peas', reply: 'Stored.', state: 'done' },
    ]);
  });

  test('a continuation is the loop’s, running or stored', () => {
    const items = [message('loop', 'Continuation 1'), message('assistant', 'Sown.')];
    expect(
      allTurns(holding({ items, runs: [{ ...run, id: 6, continuation: 2 }] }), null),
    ).toMatchObject([
      { fromLoop: true, reply: 'Sown.' },
      { fromLoop: true, state: 'running' },
    ]);
  });

  test('a waiting continuation shows only when nothing is ahead of it', () => {
    const runs: Run[] = [{ ...run, id: 6, message: 'Next', continuation: 2, status: 'queued' }];
    expect(allTurns(holding({ runs }), null)).toMatchObject([{ fromLoop: true, waiting: true }]);
    expect(allTurns(holding({ runs }), play(send, started))).toMatchObject([{ runId: 5 }]);
  });

  test('reads a failed reply as an error, not as the model’s words', () => {
    const items = [message('user', 'Sow peas'), message('assistant', 'No model', true)];
    expect(allTurns(holding({ items }), null)).toMatchObject([
      { state: 'failed', error: 'No model', reply: '' },
    ]);
  });
});

test('a step leaves to the card what the card says, and keeps the rest', () => {
  const step = (summary: string) => ({
    name: 'fill_region',
    arguments: { object: 'Long bed', plant: 'peas' },
    ok: true,
    summary,
  });
  const card = ['Planted 8 × Pea in Long bed'];
  expect(stepText(step('Planted 8 × Pea in Long bed.'), card)).toBe('Planting peas in Long bed');
  expect(stepText(step('Planted 8 × Pea in Long bed. It is early.'), card)).toBe(
    'Planting peas in Long bed. It is early.',
  );
  expect(stepText(step('No room is left.'), card)).toBe('No room is left.');
});

test.each([null, 'broken {', { object: 12, plant: ['x'] }])(
  'a step reads well with arguments %j',
  (args) => {
    expect(stepText({ name: 'replant', arguments: args, ok: null, summary: null })).toBe(
      'Replanting a bed with a plant',
    );
  },
);
