import type { GoalLoop } from '../../../api/types';
import { PartlyUndoneBadge } from '../../history/Stayed';
import { howMuchUndone } from './standing';

/** Whether the loop's work stands, and if it does, whether its goal was checked. */
export function Verdict({ loop }: { loop: GoalLoop }) {
  const undone = howMuchUndone(loop.turns);
  if (undone === 'all') return <span className="badge">Undone</span>;
  if (undone === 'part') return <PartlyUndoneBadge />;
  if (loop.reason !== 'done') return null;
  if (loop.verified) return <span className="badge tone-info">Verified</span>;
  return <span className="badge tone-warning">Not verified</span>;
}
