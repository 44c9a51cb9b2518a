// The button that undoes every turn of a goal loop as one change set, and then offers to redo them.
import { useQuery } from '@tanstack/react-query';
import { Redo2, Undo2 } from 'lucide-react';
import { queryKeys } from '../../../api/cache';
import { getChangeSet } from '../../../api/history';
import type { GoalLoop } from '../../../api/types';
import { useReverter } from '../../../model/writes/useReverter';
import { Button } from '../../../ui/Button';
import { hasNothingToUndo, isTurnRunning, turnsWithChanges } from './loopStatus';

export function UndoAll({ loop }: { loop: GoalLoop }) {
  const { revert, pending } = useReverter();
  if (turnsWithChanges(loop.turns).length === 0) return null;
  if (hasNothingToUndo(loop.turns)) return <RedoAll loop={loop} />;

  const whyNotYet = reasonToWait(loop);
  return (
    <>
      {whyNotYet && <span className="muted small">{whyNotYet}</span>}
      <Button
        small
        icon={Undo2}
        disabled={whyNotYet !== null}
        busy={pending === 'goalLoop'}
        onClick={() => revert('goalLoop')}
      >
        Undo all
      </Button>
    </>
  );
}

function reasonToWait(loop: GoalLoop): string | null {
  if (loop.state === 'active') return 'Pause first';
  if (isTurnRunning(loop.turns)) return 'Once this turn ends';
  return null;
}

/** The id of the Undo all that took back all these change sets. Null if they were undone another way. */
async function findUndoAll(changeSetIds: number[], signal: AbortSignal): Promise<number | null> {
  const turns = await Promise.all(changeSetIds.map((id) => getChangeSet(id, signal)));
  const undoId = turns[0]?.revertedBy ?? null;
  if (undoId === null || turns.some(({ revertedBy }) => revertedBy !== undoId)) return null;

  // It may have been undone and redone since. The action that began that chain says what it is.
  let action = await getChangeSet(undoId, signal);
  while (action.reverts !== null) action = await getChangeSet(action.reverts, signal);
  // A turn can undo too, and reverting it would take its other work away.
  return action.agentRunId === null ? undoId : null;
}

/** Takes back Undo all. Turns that were undone in any other way each have their own Redo. */
function RedoAll({ loop }: { loop: GoalLoop }) {
  const { revert, pending } = useReverter();
  const changeSetIds = turnsWithChanges(loop.turns).flatMap(({ changeSetId }) => changeSetId ?? []);
  const { data: undoId, isFetching } = useQuery({
    queryKey: [...queryKeys.garden(loop.gardenId), 'undo-all', changeSetIds],
    queryFn: ({ signal }) => findUndoAll(changeSetIds, signal),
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
