// The badge that says whether a goal loop's work has been undone, or else whether its goal was
// checked.
import type { GoalLoop } from '../../../api/types';
import { PartlyUndoneBadge } from '../../history/Stayed';
import { howMuchUndone } from './loopStatus';

export function Verdict({ loop }: { loop: GoalLoop }) {
  const undone = howMuchUndone(loop.turns);
  if (undone === 'all') return <span className="badge">Undone</span>;
  if (undone === 'part') return <PartlyUndoneBadge />;
  if (loop.reason !== 'done') return null;
  if (loop.verified) return <span className="badge tone-info">Verified</span>;
  return <span className="badge tone-warning">Not verified</span>;
}
