import { describe, expect, test } from 'vitest';
import type { ChatMessage, Conversation, Run } from '../../../api/types';
import { stepText } from './stepText';
import { allTurns, type StreamAction, streamedTurnReducer, type Turn } from './turns';

const send: StreamAction = { type: 'send', message: 'Sow peas', afterRunId: 4 };
const started: StreamAction = { type: 'started', runId: 5 };
const closed: StreamAction = { type: 'closed', reason: 'No connection' };
const done = {
  type: 'done',
  runId: 5,
  reply: 'Sown.',
  changeSetId: 9,
  truncated: false,
  stopReason: 'complete',
  warning: null,
} satisfies StreamAction;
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
    warning: null,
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

  test('shows a turn once if its stream was lost before it gave an id', () => {
    const items = [message('user', 'Sow peas'), message('assistant', 'Stored.')];
    const lost = play(send, closed);
    expect(allTurns(holding({ items }), lost)).toMatchObject([{ runId: 5, state: 'done' }]);
    expect(allTurns(holding({ runs: [run] }), lost)).toMatchObject([{ state: 'running' }]);
  });

  test('does not take an earlier turn with the same words for one that never arrived', () => {
    const items = [message('user', 'Sow peas'), message('assistant', 'Stored.')];
    const lost = play({ ...send, afterRunId: 5 }, closed);
    expect(allTurns(holding({ items }), lost)).toMatchObject([{ runId: 5 }, { state: 'failed' }]);
  });

  test('a warning shows once, whether the turn is streamed, stored or both', () => {
    const warning = 'Nothing in the garden was changed.';
    const live = play(send, started, { ...done, warning });
    const items = [message('user', 'Sow peas'), { ...message('assistant', 'Sown.'), warning }];
    expect(allTurns(holding({}), live)).toMatchObject([{ warning }]);
    expect(allTurns(holding({ items }), live)).toMatchObject([{ warning }]);
    expect(allTurns(holding({ items }), null)).toMatchObject([{ warning }]);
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
