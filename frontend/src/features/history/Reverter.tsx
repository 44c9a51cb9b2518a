import { useMutation } from '@tanstack/react-query';
import { createContext, type ReactNode, useContext, useState } from 'react';
import { keys, refresh } from '../../api/cache';
import { hasCode } from '../../api/errors';
import { type RevertTarget, revert } from '../../api/history';
import type { Conflict, OnConflict } from '../../api/types';
import { showError, showToast } from '../../ui/toast';
import { counted } from '../../ui/words';
import { inTurn } from '../planner/queue';
import { ConflictDialog } from './ConflictDialog';

interface Reverting {
  revert: (target: RevertTarget) => void;
  /** What is being reverted at the moment. */
  pending: RevertTarget | undefined;
}

const ReverterContext = createContext<Reverting | null>(null);

export function useReverter(): Reverting {
  const reverting = useContext(ReverterContext);
  if (!reverting) throw new Error('useReverter needs an open garden');
  return reverting;
}

/** Every Undo, Redo and Revert goes through here, and so gets the same conflict dialog. */
export function Reverter({ gardenId, children }: { gardenId: number; children: ReactNode }) {
  const [asking, setAsking] = useState<{ target: RevertTarget; conflicts: Conflict[] } | null>(
    null,
  );

  const { mutate, isPending, variables } = useMutation({
    mutationFn: ({ target, onConflict }: { target: RevertTarget; onConflict: OnConflict }) =>
      // An edit that was refused is already taken back: undoing would take the one before it too.
      inTurn(async (afterFailure) =>
        afterFailure && target === 'undo' ? null : revert(gardenId, target, onConflict),
      ),
    onSuccess: (reverted, { onConflict }) => {
      if (!reverted) return;
      const { summary, conflicts } = reverted;
      const how = onConflict === 'skip' ? 'skipped' : 'overwritten where possible';
      const note = conflicts.length > 0 ? ` (${counted(conflicts.length, 'conflict')} ${how})` : '';
      showToast({ text: summary + note });
    },
    onError: (error, { target }) => {
      if (hasCode(error, 'revert_conflict')) setAsking({ target, conflicts: error.conflicts });
      else if (hasCode(error, `nothing_to_${target}`)) showToast({ text: `Nothing to ${target}` });
      else showError(error);
    },
    onSettled: () =>
      Promise.all([refresh(keys.garden(gardenId)), refresh(keys.goalLoop(gardenId))]),
  });

  const reverting: Reverting = {
    revert: (target) => mutate({ target, onConflict: 'fail' }),
    pending: isPending ? variables.target : undefined,
  };

  return (
    <ReverterContext value={reverting}>
      {children}
      {asking && (
        <ConflictDialog
          conflicts={asking.conflicts}
          onClose={() => setAsking(null)}
          onChoose={(onConflict) => {
            setAsking(null);
            mutate({ target: asking.target, onConflict });
          }}
        />
      )}
    </ReverterContext>
  );
}
