import { CircleCheck, CirclePause, CircleStop, LoaderCircle, TriangleAlert } from 'lucide-react';
import type { GoalLoop } from '../../api/types';
import { Controls } from './Controls';
import { actionsFor, isSpent, needsAttention, progressText } from './standing';

function StateIcon({ loop }: { loop: GoalLoop }) {
  if (loop.state === 'active') return <LoaderCircle className="spin" />;
  if (needsAttention(loop)) return <TriangleAlert />;
  if (loop.state === 'paused') return <CirclePause />;
  return loop.reason === 'done' ? <CircleCheck /> : <CircleStop />;
}

export function Strip({
  loop,
  hint,
  onOpen,
}: {
  loop: GoalLoop;
  hint: string;
  onOpen: () => void;
}) {
  // The cap is a matter for the panel, until it is what holds the loop up.
  const heldUp = loop.state === 'paused' && isSpent(loop);
  const actions = actionsFor(loop).filter((action) => action !== 'raiseCap' || heldUp);

  return (
    <section
      className="loop-strip row"
      aria-label="Goal loop"
      data-state={loop.state}
      data-attention={needsAttention(loop)}
    >
      <button
        type="button"
        className="loop-strip-open row grow"
        aria-haspopup="dialog"
        title={hint}
        onClick={onOpen}
      >
        <StateIcon loop={loop} />
        <span className="loop-strip-text" aria-live="polite">
          <strong>Goal loop</strong> · {progressText(loop)} · {loop.goal}
        </span>
      </button>
      <Controls actions={actions} />
    </section>
  );
}
