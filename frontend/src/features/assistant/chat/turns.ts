import type { ChatEvent } from '../../../api/agent';
import type { ChatMessage, Conversation, Run, StopReason } from '../../../api/types';

export interface ToolStep {
  name: string;
  arguments: unknown;
  /** Null while the tool runs. */
  ok: boolean | null;
  summary: string | null;
}

/** A message and its reply, whether streaming here, running on the server or stored. */
export interface Turn {
  /** Null until the server has accepted the message. */
  runId: number | null;
  state: 'running' | 'done' | 'failed';
  /** Sent by the goal loop, so the message is its title and not the user's words. */
  fromLoop: boolean;
  /** Accepted, but behind another turn or due for a retry. */
  waiting: boolean;
  message: string;
  reply: string;
  steps: ToolStep[];
  changeSetId: number | null;
  stopReason: StopReason | null;
  error: string | null;
  warning: string | null;
}

export type LiveAction =
  | ChatEvent
  | { type: 'send'; message: string }
  /** The request or its stream ended, perhaps before the turn did. */
  | { type: 'closed'; reason: string }
  | { type: 'forget' };

const blank = (runId: number | null, message: string): Turn => ({
  runId,
  state: 'running',
  fromLoop: false,
  waiting: false,
  message,
  reply: '',
  steps: [],
  changeSetId: null,
  stopReason: null,
  error: null,
  warning: null,
});

/** Follows the turn that this tab is streaming. */
export function liveReducer(turn: Turn | null, action: LiveAction): Turn | null {
  if (action.type === 'send') return blank(null, action.message);
  if (action.type === 'forget') return null;
  if (turn?.state !== 'running') return turn;
  switch (action.type) {
    case 'started':
      return { ...turn, runId: action.runId };
    case 'text':
      return { ...turn, reply: turn.reply + action.delta };
    case 'text_reset':
      return { ...turn, reply: action.text };
    case 'tool_call': {
      const step = { name: action.name, arguments: action.arguments, ok: null, summary: null };
      return { ...turn, steps: [...turn.steps, step] };
    }
    case 'tool_result': {
      const { name, ok, summary } = action;
      const waiting = turn.steps.findIndex((step) => step.ok === null && step.name === name);
      const steps = turn.steps.map((step, i) => (i === waiting ? { ...step, ok, summary } : step));
      return { ...turn, steps };
    }
    case 'done': {
      const { reply, changeSetId, stopReason, warning } = action;
      return { ...turn, state: 'done', reply, changeSetId, stopReason, warning };
    }
    case 'error':
      return { ...turn, state: 'failed', error: action.message, changeSetId: action.changeSetId };
    case 'closed':
      // An accepted turn goes on without its stream, and the conversation shows it from here.
      return turn.runId === null ? { ...turn, state: 'failed', error: action.reason } : null;
    default:
      // An event from a newer server.
      return turn;
  }
}

function storedTurns(messages: ChatMessage[]): Turn[] {
  const turns: Turn[] = [];
  for (const { role, runId, text, failed, steps, changeSetId, stopReason } of messages) {
    if (role !== 'assistant') {
      turns.push({ ...blank(runId, text), state: 'done', fromLoop: role === 'loop' });
      continue;
    }
    const asked = turns.at(-1)?.runId === runId ? turns.pop() : undefined;
    const outcome = failed
      ? ({ state: 'failed', error: text } as const)
      : ({ state: 'done', reply: text } as const);
    turns.push({ ...(asked ?? blank(runId, '')), ...outcome, steps, changeSetId, stopReason });
  }
  return turns;
}

const runningTurn = (run: Run): Turn => ({
  ...blank(run.id, run.message),
  fromLoop: run.continuation !== null,
  waiting: run.status === 'queued',
  reply: run.text,
  steps: run.steps,
  changeSetId: run.changeSetId,
});

/** Each turn once, oldest first, from whichever source knows most about it. */
export function allTurns(conversation: Conversation | undefined, live: Turn | null): Turn[] {
  const stored = storedTurns(conversation?.items ?? []);
  const isStored = (runId: number | null) =>
    runId !== null && stored.some((turn) => turn.runId === runId);
  // The conversation can list our run before the stream has said which id it has.
  const isLive = (run: Run) =>
    live?.runId === run.id ||
    (live?.runId === null && live.state === 'running' && live.message === run.message);
  const running = (conversation?.runs ?? []).filter((run) => !isLive(run) && !isStored(run.id));
  const others = running.map(runningTurn);
  const ahead = others.filter((turn) => !(turn.fromLoop && turn.waiting));
  const own = live && !isStored(live.runId) ? [live] : [];
  // A message goes ahead of a waiting continuation, which is worth showing only when it is next.
  const next = ahead.length === 0 && own[0]?.state !== 'running' ? others : [];
  return [...stored, ...ahead, ...own, ...next];
}
