import { LoaderCircle, RotateCw } from 'lucide-react';
import { lazy, Suspense } from 'react';
import type { StopReason } from '../../api/types';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { ChangeCard } from './ChangeCard';
import { Steps } from './Steps';
import type { Turn } from './turns';

const Markdown = lazy(() => import('./Markdown'));

const EARLY: Partial<Record<StopReason, string>> = {
  step_cap: 'Stopped early: too many steps',
  timeout: 'Stopped early: out of time',
  repeating: 'Stopped early: going in circles',
  stopped: 'Stopped early by you',
};

export function TurnView({ turn, onRetry }: { turn: Turn; onRetry?: () => void }) {
  const running = turn.state === 'running';
  const early = turn.stopReason && EARLY[turn.stopReason];

  return (
    <article className="stack tight turn" aria-busy={running}>
      {turn.message && (
        <p className="turn-message">
          <span className="visually-hidden">You: </span>
          {turn.message}
        </p>
      )}
      <Steps steps={turn.steps} />
      {turn.reply && (
        <div className="turn-reply">
          <Suspense fallback={<p>{turn.reply}</p>}>
            <Markdown text={turn.reply} />
          </Suspense>
        </div>
      )}
      {running && (
        <p className="row muted small">
          <LoaderCircle className="spin" />
          Working…
        </p>
      )}
      {early && (
        <p>
          <span className="badge tone-warning">{early}</span>
        </p>
      )}
      {turn.warning && <Notice tone="warning">{turn.warning}</Notice>}
      {turn.error && <Notice tone="error">{turn.error}</Notice>}
      {turn.error && onRetry && (
        <div className="row">
          <Button small icon={RotateCw} onClick={onRetry}>
            Retry
          </Button>
        </div>
      )}
      {!running && turn.changeSetId !== null && <ChangeCard id={turn.changeSetId} />}
    </article>
  );
}
