import { Link } from '@tanstack/react-router';
import type { GoalLoop } from '../../../api/types';
import { usePlanner } from '../../../model/view/usePlanner';
import { Notice } from '../../../ui/Notice';
import { ModelText } from '../chat/ModelText';
import { Checks } from './Checks';
import { Controls } from './Controls';
import { Iterations } from './Iterations';
import { actionsFor, explain, howMuchUndone, needsAttention, progressText } from './standing';
import { UndoAll } from './UndoAll';
import { Verdict } from './Verdict';

export function LoopDetails({ loop, switchedOn }: { loop: GoalLoop; switchedOn: boolean }) {
  const { canEdit } = usePlanner();
  const stands = howMuchUndone(loop.turns) === 'none';
  return (
    <>
      <p className="row">
        <strong className="loop-progress">{progressText(loop)}</strong>
        <Verdict loop={loop} />
      </p>
      <div role="status">
        <Notice tone={needsAttention(loop) ? 'warning' : 'info'}>
          {explain(loop)}
          {!switchedOn && loop.state === 'paused' && (
            <>
              {' '}
              First switch the goal loop on in <Link to="/settings">Settings</Link>.
            </>
          )}
        </Notice>
      </div>
      <div className="row wrap">
        <Controls actions={actionsFor(loop)} />
      </div>
      {loop.summary && (
        <div className="stack tight">
          <h3>{stands ? 'The assistant’s summary' : 'What the assistant said at the time'}</h3>
          <ModelText text={loop.summary} />
        </div>
      )}
      <Checks checks={loop.checks} />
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
