// One turn of the conversation: the message, the tools called, the reply, and what changed.
import { LoaderCircle, Repeat } from 'lucide-react';
import type { StopReason } from '../../../api/types';
import { Notice } from '../../../ui/Notice';
import { AfterFailure } from './AfterFailure';
import { ChangeCard } from './ChangeCard';
import { ModelText } from './ModelText';
import { Steps } from './Steps';
import type { Turn } from './turns';

const STOPPED_EARLY_LABELS: Partial<Record<StopReason, string>> = {
  step_cap: 'Stopped early: too many steps',
  timeout: 'Stopped early: out of time',
  repeating: 'Stopped early: going in circles',
  stopped: 'Stopped early by you',
};

interface Props {
  turn: Turn;
  /** Another turn has to end before this one starts. */
  isBehindAnother: boolean;
  /** Sends a message that takes this turn up again, if it can be. */
  onFollowUp?: (message: string) => void;
}

export function TurnView({ turn, isBehindAnother, onFollowUp }: Props) {
  const running = turn.state === 'running';
  const stoppedEarly = turn.stopReason && STOPPED_EARLY_LABELS[turn.stopReason];
  // The user's own turn gets its card when it ends. A goal loop's shows its changes as they come.
  const cardChangeSetId = running && !turn.fromLoop ? null : turn.changeSetId;

  return (
    <article className="stack tight turn" aria-busy={running}>
      {turn.fromLoop && (
        <p className="row turn-loop" title={turn.message}>
          <Repeat role="img" aria-label="Sent by the goal loop" />
          <span className="truncate">{turn.message}</span>
        </p>
      )}
      {turn.message && !turn.fromLoop && (
        <p className="turn-message">
          <span className="visually-hidden">You: </span>
          {turn.message}
        </p>
      )}
      <Steps steps={turn.steps} hasCard={cardChangeSetId !== null} />
      {turn.reply && <ModelText text={turn.reply} />}
      {running && (
        <p className="row muted small">
          <LoaderCircle className="spin" />
          {isBehindAnother || turn.waiting ? 'Waiting to start…' : 'Working…'}
        </p>
      )}
      {stoppedEarly && (
        <p>
          <span className="badge tone-warning">{stoppedEarly}</span>
        </p>
      )}
      {turn.warning && <Notice tone="warning">{turn.warning}</Notice>}
      {turn.error && (
        <Notice tone="error">
          {/* A stored error begins with what the model had said by then, which is Markdown. */}
          <ModelText text={turn.error} />
        </Notice>
      )}
      {turn.error && onFollowUp && <AfterFailure turn={turn} onSend={onFollowUp} />}
      {cardChangeSetId !== null && <ChangeCard id={cardChangeSetId} />}
    </article>
  );
}
