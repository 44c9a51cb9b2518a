// The conditions that a goal loop must meet before it may finish, each marked as passing or
// failing.
import { CircleCheck, CircleX } from 'lucide-react';
import type { GoalLoop } from '../../../api/types';

export function LoopChecks({ checks }: Pick<GoalLoop, 'checks'>) {
  return (
    <div className="stack tight">
      <h3>Checks, as the plan stands now</h3>
      <ul className="plain-list stack tight" aria-label="Checks">
        {checks.map(({ text, holds, detail }, index) => (
          <li key={index} className="loop-check" data-holds={holds}>
            {holds ? (
              <CircleCheck role="img" aria-label="Passing" />
            ) : (
              <CircleX role="img" aria-label="Failing" />
            )}
            <div className="grow">
              {text}
              {detail && <p className="muted small">{detail}</p>}
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}
