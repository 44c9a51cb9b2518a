// The bar that shows a goal loop's progress and its main controls, and opens its
// panel.
import {
  CircleCheck,
  CirclePause,
  CircleStop,
  ListChecks,
  LoaderCircle,
  TriangleAlert,
  Undo2,
} from 'lucide-react';
import type { GoalLoop } from '../../../api/types';
import { stayedInBrief } from '../../../model/wording/findings';
import { Button } from '../../../ui/Button';
import { LoopControls } from './LoopControls';
import {
  actionsFor,
  hasReachedCap,
  howMuchUndone,
  needsAttention,
  stripText,
  whatStayedOfTurns,
} from './loopStatus';

const UNDONE_LABELS = { none: null, part: 'Partly undone', all: 'Undone' };

function StateIcon({ loop }: { loop: GoalLoop }) {
  if (loop.state === 'active') return <LoaderCircle className="spin" />;
  if (needsAttention(loop)) return <TriangleAlert />;
  if (loop.state === 'paused') return <CirclePause />;
  if (howMuchUndone(loop.turns) !== 'none') return <Undo2 />;
  return loop.reason === 'done' ? <CircleCheck /> : <CircleStop />;
}

interface Props {
  loop: GoalLoop;
  /** The tooltip of the button that opens the panel. */
  hint: string;
  onOpen: () => void;
}

export function LoopStrip({ loop, hint, onOpen }: Props) {
  // The panel always offers Raise cap. The strip does so only when the cap is what holds the loop up.
  const isHeldByCap = loop.state === 'paused' && hasReachedCap(loop);
  const actions = actionsFor(loop).filter((action) => action !== 'raiseCap' || isHeldByCap);
  const undoneLabel = UNDONE_LABELS[howMuchUndone(loop.turns)];
  const stayed = stayedInBrief(whatStayedOfTurns(loop.turns));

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
            <strong>Goal loop</strong> · {stripText(loop)} · {loop.goal}
          </span>
          {undoneLabel && (
            <span className="loop-strip-undone truncate">
              <strong>{undoneLabel}</strong>
              {stayed && ` · ${stayed}`}
            </span>
          )}
        </span>
      </button>
      <LoopControls actions={actions} />
      {/* It takes the place of Stop, so that a second tap on that can't land on Dismiss. */}
      {loop.state === 'ended' && (
        <Button small icon={ListChecks} aria-haspopup="dialog" title={hint} onClick={onOpen}>
          <span className="loop-control-label">Review</span>
        </Button>
      )}
    </section>
  );
}
