import { describe, expect, test } from 'vitest';
import type { ChatMessage, Conversation, Run, ToolResult } from '../../../api/types';
import { stepText } from './stepText';
import { allTurns, type StreamAction, streamedTurnReducer, type Turn } from './turns';

const send: StreamAction = { type: 'send', message: 'Sow peas' };
const started: StreamAction = { type: 'started', runId: 5 };
const closed: StreamAction = { type: 'closed', reason: 'No connection' };
const done: StreamAction = {
  type: 'done',
  runId: 5,
  reply: 'Sown.',
  changeSetId: 9,
  truncated: false,
  stopReason: 'complete',
  warning: null,
};
const text = (delta: string): StreamAction => ({ type: 'text', delta });
const play = (...actions: StreamAction[]) => actions.reduce<Turn | null>(streamedTurnReducer, null);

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
    const call = (query: string): StreamAction => ({
      type: 'tool_call',
      name: 'find_plant',
      arguments: { query },
    });
    const turn = play(send, started, call('pea'), call('bean'), {
      type: 'tool_result',
      name: 'find_plant',
      ok: true,
      summary: 'Found Pea',
      changeCount: 0,
      warnings: [],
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
    stayedDetails: [],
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
  const step = (result: Pick<ToolResult, 'summary' | 'changeCount' | 'warnings'>) => ({
    name: 'fill_region',
    arguments: { object: 'Long bed', plant: 'peas' },
    result: { name: 'fill_region', ok: true, ...result },
  });
  const planted = step({ summary: 'Planted 8 × Pea in Long bed.', changeCount: 1, warnings: [] });
  expect(stepText(planted, false)).toBe('Planted 8 × Pea in Long bed.');
  expect(stepText(planted, true)).toBe('Planting peas in Long bed');

  const warned = step({
    summary: 'Planted 8 × Pea in Long bed. Only 8 of the 10 plants fit.',
    changeCount: 1,
    warnings: [
      {
        message: 'Only 8 of the 10 plants fit.',
        details: { kind: 'onlySomeFit', placed: 8, requested: 10 },
      },
    ],
  });
  expect(stepText(warned, true)).toBe('Planting peas in Long bed. Only 8 of the 10 plants fit.');

  const refused = step({ summary: 'No room is left.', changeCount: 0, warnings: [] });
  expect(stepText(refused, true)).toBe('No room is left.');
});

test.each([null, 'broken {', { object: 12, plant: ['x'] }])(
  'a step reads well with arguments %j',
  (args) => {
    expect(stepText({ name: 'replant', arguments: args, result: null })).toBe(
      'Replanting a bed with a plant',
    );
  },
);
