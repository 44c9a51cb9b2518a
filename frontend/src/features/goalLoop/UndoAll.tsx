import { useQueries } from '@tanstack/react-query';
import { Redo2, Undo2 } from 'lucide-react';
import { changeSetQuery } from '../../api/history';
import type { GoalLoop } from '../../api/types';
import { Button } from '../../ui/Button';
import { useReverter } from '../history/Reverter';
import { isTurnRunning, isUndone, turnsWithChanges } from './standing';

export function UndoAll({ loop }: { loop: GoalLoop }) {
  const { revert, pending } = useReverter();
  if (turnsWithChanges(loop.turns).length === 0) return null;
  if (isUndone(loop.turns)) return <Redo loop={loop} />;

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

/** Reverts the latest undo, which the turns' change sets name, so it survives a reload. */
function Redo({ loop }: { loop: GoalLoop }) {
  const { revert, pending } = useReverter();
  const changeSets = useQueries({
    queries: turnsWithChanges(loop.turns).flatMap(({ changeSetId }) =>
      changeSetId === null ? [] : [changeSetQuery(loop.gardenId, changeSetId)],
    ),
  });
  const undos = changeSets.flatMap(({ data }) => data?.revertedBy ?? []);
  const latest = Math.max(...undos);
  const known = undos.length === changeSets.length;

  return (
    <Button
      small
      icon={Redo2}
      disabled={!known}
      busy={pending === latest}
      onClick={() => revert(latest)}
    >
      {new Set(undos).size > 1 ? 'Redo last undo' : 'Redo all'}
    </Button>
  );
}
