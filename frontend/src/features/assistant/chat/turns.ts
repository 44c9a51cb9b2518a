// Builds the chat's list of turns from three sources: the stored conversation, the turns that are
// running on the server, and the events of the turn that this tab is streaming.
import type { ChatEvent } from '../../../api/agent';
import type {
  ChatMessage,
  Conversation,
  Run,
  StopReason,
  ToolResult,
  ToolStep,
} from '../../../api/types';

/** One tool call of a turn. */
export interface TurnStep {
  name: string;
  arguments: unknown;
  /** Null while the tool runs. */
  result: ToolResult | null;
}

/** A message and its reply, whether streaming here, running on the server or stored. */
export interface Turn {
  /** Null until the server has accepted the message. */
  runId: number | null;
  /** For a turn that this tab sent: the newest run that it knew of then. */
  sentAfterRunId?: number;
  state: 'running' | 'done' | 'failed';
  /**
   * True for a continuation: a turn sent by the goal loop, which keeps the assistant working until
   * a goal is met. `message` is then the turn's title, and not the user's words.
   */
  fromLoop: boolean;
  /** Accepted, but behind another turn or due for a retry. */
  waiting: boolean;
  message: string;
  reply: string;
  steps: TurnStep[];
  changeSetId: number | null;
  stopReason: StopReason | null;
  error: string | null;
  warning: string | null;
}

export type StreamAction =
  | ChatEvent
  | { type: 'send'; message: string; afterRunId: number }
  /** The request or its stream ended, perhaps before the turn did. */
  | { type: 'closed'; reason: string }
  | { type: 'forget' };

const newTurn = (runId: number | null, message: string): Turn => ({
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
export function streamedTurnReducer(turn: Turn | null, action: StreamAction): Turn | null {
  if (action.type === 'send') {
    return { ...newTurn(null, action.message), sentAfterRunId: action.afterRunId };
  }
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
      const step = { name: action.name, arguments: action.arguments, result: null };
      return { ...turn, steps: [...turn.steps, step] };
    }
    case 'tool_result': {
      // Results come in the order of their calls.
      const answered = turn.steps.find((step) => step.result === null && step.name === action.name);
      const steps = turn.steps.map((step) =>
        step === answered ? { ...step, result: action } : step,
      );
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

function finishedSteps(steps: ToolStep[]): TurnStep[] {
  return steps.map((step) => ({ name: step.name, arguments: step.arguments, result: step }));
}

/** The server stores a message and its reply apart. This joins each pair into a turn. */
function storedTurns(messages: ChatMessage[]): Turn[] {
  const turns: Turn[] = [];
  for (const { role, runId, text, failed, steps, changeSetId, stopReason, warning } of messages) {
    if (role !== 'assistant') {
      turns.push({ ...newTurn(runId, text), state: 'done', fromLoop: role === 'loop' });
      continue;
    }
    let turn = turns.at(-1);
    if (turn?.runId !== runId) {
      // The message that it answers is on an older page of the conversation.
      turn = newTurn(runId, '');
      turns.push(turn);
    }
    turn.state = failed ? 'failed' : 'done';
    if (failed) turn.error = text;
    else turn.reply = text;
    turn.steps = finishedSteps(steps);
    turn.changeSetId = changeSetId;
    turn.stopReason = stopReason;
    turn.warning = warning;
  }
  return turns;
}

const runningTurn = (run: Run): Turn => ({
  ...newTurn(run.id, run.message),
  fromLoop: run.continuation !== null,
  waiting: run.status === 'queued',
  reply: run.text,
  steps: finishedSteps(run.steps),
  changeSetId: run.changeSetId,
});

/** Each turn once, oldest first, from whichever source knows most about it. */
export function allTurns(conversation: Conversation | undefined, streamed: Turn | null): Turn[] {
  const stored = storedTurns(conversation?.items ?? []);
  const isStored = (runId: number | null) => stored.some((turn) => turn.runId === runId);
  const running = (conversation?.runs ?? []).filter((run) => !isStored(run.id)).map(runningTurn);

  // The server's copy replaces this tab's once it is stored, or once the stream has been lost.
  const isLost = streamed?.state === 'failed' && streamed.runId === null;
  const copies = isLost ? [...stored, ...running] : stored;
  const own = streamed && !copies.some((turn) => isSameTurn(turn, streamed)) ? streamed : null;
  const otherTurns = running.filter((turn) => !own || !isSameTurn(turn, own));
  const ahead = otherTurns.filter((turn) => !isWaitingContinuation(turn));

  const turns = [...stored, ...ahead];
  let isAnyRunning = ahead.length > 0;
  if (own) {
    turns.push(own);
    isAnyRunning ||= own.state === 'running';
  }
  // A user's message goes ahead of a waiting continuation, so that is shown only when it is next.
  if (!isAnyRunning) turns.push(...otherTurns.filter(isWaitingContinuation));
  return turns;
}

const isWaitingContinuation = (turn: Turn) => turn.fromLoop && turn.waiting;

function isSameTurn(listed: Turn, streamed: Turn): boolean {
  if (streamed.runId !== null) return streamed.runId === listed.runId;
  // The server can have the turn before the stream has said which id it has, or if it never does.
  const isNewer = (listed.runId ?? 0) > (streamed.sentAfterRunId ?? 0);
  return isNewer && !listed.fromLoop && listed.message === streamed.message;
}
