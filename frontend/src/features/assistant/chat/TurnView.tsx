import { LoaderCircle, Repeat } from 'lucide-react';
import type { StopReason } from '../../../api/types';
import { Notice } from '../../../ui/Notice';
import { AfterFailure } from './AfterFailure';
import { ChangeCard } from './ChangeCard';
import { ModelText } from './ModelText';
import { Steps } from './Steps';
import type { Turn } from './turns';

const EARLY: Partial<Record<StopReason, string>> = {
  step_cap: 'Stopped early: too many steps',
  timeout: 'Stopped early: out of time',
  repeating: 'Stopped early: going in circles',
  stopped: 'Stopped early by you',
};

interface Props {
  turn: Turn;
  /** Another turn has to end before this one starts. */
  behind: boolean;
  /** Sends a message that takes this turn up again, if it can be. */
  onFollowUp?: (message: string) => void;
}

export function TurnView({ turn, behind, onFollowUp }: Props) {
  const running = turn.state === 'running';
  const early = turn.stopReason && EARLY[turn.stopReason];
  // A loop is watched rather than waited for, so its card fills as it goes.
  const card = running && !turn.fromLoop ? null : turn.changeSetId;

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
      <Steps steps={turn.steps} card={card} />
      {turn.reply && <ModelText text={turn.reply} />}
      {running && (
        <p className="row muted small">
          <LoaderCircle className="spin" />
          {behind || turn.waiting ? 'Waiting to start…' : 'Working…'}
        </p>
      )}
      {early && (
        <p>
          <span className="badge tone-warning">{early}</span>
        </p>
      )}
      {turn.warning && <Notice tone="warning">{turn.warning}</Notice>}
      {turn.error && <Notice tone="error">{turn.error}</Notice>}
      {turn.error && onFollowUp && <AfterFailure turn={turn} onSend={onFollowUp} />}
      {card !== null && <ChangeCard id={card} />}
    </article>
  );
}
