// The body of the goal loop's panel: how the loop stands, its controls, its checks and its changes.
import '../chat/assistant.css';
import { Link } from '@tanstack/react-router';
import type { GoalLoop } from '../../../api/types';
import { useGarden } from '../../../model/garden/useGarden';
import { Notice } from '../../../ui/Notice';
import { ModelText } from '../chat/ModelText';
import { Iterations } from './Iterations';
import { LoopChecks } from './LoopChecks';
import { LoopControls } from './LoopControls';
import {
  actionsFor,
  explainStatus,
  howMuchUndone,
  needsAttention,
  progressText,
} from './loopStatus';
import { UndoAll } from './UndoAll';
import { Verdict } from './Verdict';

export function LoopDetails({ loop, switchedOn }: { loop: GoalLoop; switchedOn: boolean }) {
  const { canEdit } = useGarden();
  const isNothingUndone = howMuchUndone(loop.turns) === 'none';
  const hasEnded = loop.state === 'ended';
  return (
    <>
      <div className="row">
        <p className="row wrap grow">
          <strong className="loop-progress">{progressText(loop)}</strong>
          <Verdict loop={loop} />
        </p>
        {/* Dismiss is kept away from where Stop was, so that a second tap can't land on it. */}
        {hasEnded && <LoopControls actions={actionsFor(loop)} />}
      </div>
      <div role="status">
        <Notice tone={needsAttention(loop) ? 'warning' : 'info'}>
          {explainStatus(loop)}
          {!switchedOn && loop.state === 'paused' && (
            <>
              {' '}
              First switch the goal loop on in <Link to="/settings">Settings</Link>.
            </>
          )}
        </Notice>
      </div>
      {!hasEnded && (
        <div className="row wrap">
          <LoopControls actions={actionsFor(loop)} />
        </div>
      )}
      {loop.summary && (
        <div className="stack tight">
          <h3>
            {isNothingUndone ? 'The assistant’s summary' : 'What the assistant said at the time'}
          </h3>
          <ModelText text={loop.summary} />
        </div>
      )}
      <LoopChecks checks={loop.checks} />
      <div className="stack tight">
        <div className="row">
          <h3 className="grow">What changed</h3>
          {canEdit && <UndoAll loop={loop} />}
        </div>
        <Iterations turns={loop.turns} />
      </div>
    </>
  );
}
