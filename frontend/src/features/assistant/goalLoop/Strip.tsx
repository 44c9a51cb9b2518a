import {
  CircleCheck,
  CirclePause,
  CircleStop,
  LoaderCircle,
  TriangleAlert,
  Undo2,
} from 'lucide-react';
import type { GoalLoop } from '../../../api/types';
import { inBrief } from '../../history/outcome';
import { Controls } from './Controls';
import {
  actionsFor,
  howMuchUndone,
  isSpent,
  needsAttention,
  progressText,
  stayedOf,
} from './standing';

const UNDONE_LABELS = { none: null, part: 'Partly undone', all: 'Undone' };

function StateIcon({ loop }: { loop: GoalLoop }) {
  if (loop.state === 'active') return <LoaderCircle className="spin" />;
  if (needsAttention(loop)) return <TriangleAlert />;
  if (loop.state === 'paused') return <CirclePause />;
  if (howMuchUndone(loop.turns) !== 'none') return <Undo2 />;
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
  const undoneLabel = UNDONE_LABELS[howMuchUndone(loop.turns)];
  const stayed = inBrief(stayedOf(loop.turns));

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
        <span className="grow" aria-live="polite">
          <span className="loop-strip-text">
            <strong>Goal loop</strong> · {progressText(loop)} · {loop.goal}
          </span>
          {undoneLabel && (
            <span className="loop-strip-undone truncate">
              <strong>{undoneLabel}</strong>
              {stayed && ` · ${stayed}`}
            </span>
          )}
        </span>
      </button>
      <Controls actions={actions} />
    </section>
  );
}
