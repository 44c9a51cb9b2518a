import { useQuery } from '@tanstack/react-query';
import { Redo2, Undo2 } from 'lucide-react';
import { queryKeys } from '../../../api/cache';
import { getChangeSet } from '../../../api/history';
import type { GoalLoop } from '../../../api/types';
import { useReverter } from '../../../model/writes/useReverter';
import { Button } from '../../../ui/Button';
import { originOf } from '../../history/chain';
import { hasNothingToUndo, isTurnRunning, turnsWithChanges } from './standing';

export function UndoAll({ loop }: { loop: GoalLoop }) {
  const { revert, pending } = useReverter();
  if (turnsWithChanges(loop.turns).length === 0) return null;
  if (hasNothingToUndo(loop.turns)) return <RedoAll loop={loop} />;

  const wait =
    loop.state === 'active' ? 'Pause first' : isTurnRunning(loop.turns) && 'Once this turn ends';
  return (
    <>
      {wait && <span className="muted small">{wait}</span>}
      <Button
        small
        icon={Undo2}
        disabled={Boolean(wait)}
        busy={pending === 'goalLoop'}
        onClick={() => revert('goalLoop')}
      >
        Undo all
      </Button>
    </>
  );
}

/** The change set of the one Undo all that took back all these turns, if that is how they went. */
async function findUndoAll(turnIds: number[], signal: AbortSignal): Promise<number | null> {
  const turns = await Promise.all(turnIds.map((id) => getChangeSet(id, signal)));
  const undoId = turns[0]?.revertedBy ?? null;
  if (undoId === null || turns.some(({ revertedBy }) => revertedBy !== undoId)) return null;

  // It may have been undone and redone since. The action that began that chain says what it is.
  const { action } = await originOf(await getChangeSet(undoId, signal), signal);
  // A turn can undo too, and reverting it would take its other work away.
  return action.agentRunId === null ? undoId : null;
}

/** Takes back Undo all. Turns that were undone in any other way each have their own Redo. */
function RedoAll({ loop }: { loop: GoalLoop }) {
  const { revert, pending } = useReverter();
  const turnIds = turnsWithChanges(loop.turns).flatMap(({ changeSetId }) => changeSetId ?? []);
  const { data: undoId, isFetching } = useQuery({
    queryKey: [...queryKeys.garden(loop.gardenId), 'undo-all', turnIds],
    queryFn: ({ signal }) => findUndoAll(turnIds, signal),
    refetchOnWindowFocus: false,
  });
  if (undoId === undefined || undoId === null) return null;

  return (
    <Button
      small
      icon={Redo2}
      busy={isFetching || pending === undoId}
      onClick={() => revert(undoId)}
    >
      Redo all
    </Button>
  );
}
