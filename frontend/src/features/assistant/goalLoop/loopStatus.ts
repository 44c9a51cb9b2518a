// Reads a goal loop's state: which controls fit it, how much of it is undone, and how to explain
// it. An iteration is what the API calls a continuation, and the cap is how many a loop may have.
import type { GoalLoop, LoopAction, LoopStatus, LoopTurn } from '../../../api/types';
import { counted } from '../../../ui/words';

/** The most iterations that the server allows a loop. */
const HIGHEST_CAP = 200;

type LoopWithTurns = LoopStatus & Pick<GoalLoop, 'verified' | 'turns'>;

export const progressText = ({ state, continuations, maxContinuations }: LoopStatus) =>
  `${state} · iteration ${continuations}/${maxContinuations}`;

export const hasReachedCap = (loop: LoopStatus) => loop.continuations >= loop.maxContinuations;

/** The controls that fit the loop's state, the likeliest first. */
export function actionsFor(loop: LoopStatus): LoopAction[] {
  if (loop.state === 'ended') return ['dismiss'];
  const actions: LoopAction[] = [];
  if (loop.state === 'active') actions.push('pause');
  else if (!hasReachedCap(loop)) actions.push('resume');
  if (loop.maxContinuations < HIGHEST_CAP) actions.push('raiseCap');
  actions.push('stop');
  return actions;
}

export const turnsWithChanges = (turns: LoopTurn[]) => turns.filter((turn) => turn.changeCount > 0);

export const isTurnRunning = (turns: LoopTurn[]) =>
  turns.some(({ status }) => status === 'running');

export function hasNothingToUndo(turns: LoopTurn[]): boolean {
  const changed = turnsWithChanges(turns);
  return changed.length > 0 && changed.every(({ undone }) => undone);
}

/** It is `part` if only some turns are undone, or if an undo left something in place. */
export function howMuchUndone(turns: LoopTurn[]): 'none' | 'part' | 'all' {
  if (!turns.some(({ undone }) => undone)) return 'none';
  return hasNothingToUndo(turns) && whatStayedOfTurns(turns).length === 0 ? 'all' : 'part';
}

export const whatStayedOfTurns = (turns: LoopTurn[]) => [
  ...new Set(turns.flatMap(({ stayed }) => stayed)),
];

export interface TitledTurn {
  turn: LoopTurn;
  title: string;
}

/** The turns worth listing. A loop that was blocked and started again counts from 1 in each round. */
export function titledTurns(turns: LoopTurn[]): TitledTurn[] {
  const titled: TitledTurn[] = [];
  let round = 1;
  let previousContinuation = 0;
  for (const turn of turns) {
    const { continuation, message, changeCount } = turn;
    if (continuation === null) {
      // The user's own messages are in the chat, and matter here only if they changed something.
      if (changeCount > 0) titled.push({ turn, title: `You: ${message}` });
      continue;
    }
    if (continuation <= previousContinuation) round++;
    previousContinuation = continuation;
    const title =
      round === 1 ? `Iteration ${continuation}` : `Round ${round}, iteration ${continuation}`;
    titled.push({ turn, title });
  }
  return titled;
}

/** Whether the loop came to a halt that the user neither asked for nor expects. */
export const needsAttention = ({ reason }: LoopStatus) =>
  reason !== null && !['user', 'done', 'cancelled'].includes(reason);

/** How the loop stands, or how it ended, in a few words. */
function outcomeText(loop: LoopWithTurns): string {
  switch (loop.reason) {
    case null:
      return 'active';
    case 'user':
      return 'paused';
    case 'cap':
      return hasReachedCap(loop) ? 'paused at its cap' : 'paused';
    case 'error':
      return 'paused by an error';
    case 'stalled':
      return 'paused, getting nowhere';
    case 'interrupted':
      return 'interrupted';
    case 'done':
      if (howMuchUndone(loop.turns) !== 'none') return 'finished';
      return loop.verified ? 'goal met and verified' : 'finished, not verified';
    case 'blocked':
      return 'needs your answer';
    case 'cancelled':
      return 'stopped';
  }
}

/** The strip's words on a loop. The cap no longer matters to one that has ended. */
export function stripText(loop: LoopWithTurns): string {
  const { state, continuations, maxContinuations } = loop;
  const outcome = outcomeText(loop);
  if (state !== 'ended') return `${outcome} · iteration ${continuations}/${maxContinuations}`;
  return continuations === 0 ? outcome : `${outcome} · ${counted(continuations, 'iteration')}`;
}

/** `advice` says how to resume, which is of no use to a loop that has no iterations left. */
function nextWhenPaused(loop: LoopStatus, advice: string): string {
  if (!hasReachedCap(loop)) return advice;
  return loop.maxContinuations < HIGHEST_CAP
    ? 'Raise the cap to give it more iterations, then resume.'
    : `${HIGHEST_CAP} iterations is the most a loop can have. Stop it, and ask for a new one for what is left.`;
}

const WORK_SO_FAR = {
  none: 'Its work so far is kept.',
  part: 'Its work so far has been partly undone.',
  all: 'Its work so far has been undone.',
};

/** Why the loop stands where it does, and what to do next. */
export function explainStatus(loop: LoopWithTurns): string {
  const paused = (why: string, advice: string) => `${why} ${nextWhenPaused(loop, advice)}`;
  const undone = howMuchUndone(loop.turns);
  if (loop.state === 'ended' && undone === 'all') {
    return 'It has ended, and all its changes have been undone.';
  }
  const work = WORK_SO_FAR[undone];
  switch (loop.reason) {
    case null:
      return 'The assistant is working on it, and carries on if you close this page. Send a message to steer it.';
    case 'user':
      return paused(
        isTurnRunning(loop.turns)
          ? 'You paused it. The turn under way will finish first.'
          : 'You paused it.',
        'Resume when you are ready.',
      );
    case 'cap':
      return paused(
        'It used all the iterations it was given.',
        'It has more now, so you can resume.',
      );
    case 'error':
      return paused(
        'The assistant ran into an error, which the chat shows.',
        `${work} Resume to try again.`,
      );
    case 'stalled':
      return paused(
        'Three iterations in a row changed nothing.',
        'Tell the assistant what to try instead, then resume.',
      );
    case 'interrupted':
      return paused(
        'It was interrupted: the server restarted, your access changed, or the goal loop was switched off.',
        `${work} Resume to carry on.`,
      );
    case 'done':
      if (undone === 'part') {
        return 'It finished, but its work has been partly undone, so the goal may no longer be met.';
      }
      return loop.verified
        ? 'The goal was met, and Pansy checked that against the plan.'
        : 'The assistant says the goal is met. It set no checks of its own, so look the plan over.';
    case 'blocked':
      return 'The assistant needs something from you. Answer it in the chat, and ask it to keep going.';
    case 'cancelled':
      return `It was stopped before it finished. ${work}`;
  }
}
