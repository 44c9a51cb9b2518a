import { useMutation } from '@tanstack/react-query';
import { createContext, type ReactNode, useContext, useState } from 'react';
import { keys, refresh } from '../../api/cache';
import { ApiError, hasCode } from '../../api/errors';
import { isRedo, type RevertTarget, revert } from '../../api/history';
import type { Conflict, OnConflict } from '../../api/types';
import { showError, showToast } from '../../ui/toast';
import { inTurn } from '../planner/queue';
import { announce } from './announce';
import { ConflictDialog } from './ConflictDialog';

/** Refusals that only say how things stand, and so aren't shown as failures. */
const EXPECTED_CODES = ['nothing_to_undo', 'nothing_to_redo', 'change_set_open'];

interface Reverting {
  revert: (target: RevertTarget) => void;
  /** As `revert`. It resolves to whether that went through, with no failure and no conflict. */
  revertAndWait: (target: RevertTarget) => Promise<boolean>;
  /** What is being undone or redone at the moment. A change set is given by its id either way. */
  pending: RevertTarget | undefined;
}

interface Attempt {
  target: RevertTarget;
  onConflict: OnConflict;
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

  const { mutate, mutateAsync, isPending, variables } = useMutation({
    mutationFn: ({ target, onConflict }: Attempt) =>
      // An edit that was refused is already taken back: undoing would take the one before it too.
      inTurn(async (afterFailure) =>
        afterFailure && target === 'undo' ? null : revert(gardenId, target, onConflict),
      ),
    onSuccess: async (reverted, { target, onConflict }) => {
      if (reverted) await announce(reverted, target, onConflict);
    },
    onError: (error, { target }) => {
      if (hasCode(error, 'revert_conflict')) {
        setAsking({ target, conflicts: error.conflicts });
      } else if (error instanceof ApiError && EXPECTED_CODES.includes(error.code)) {
        showToast({ text: error.message });
      } else {
        showError(error);
      }
    },
    onSettled: () =>
      Promise.all([refresh(keys.garden(gardenId)), refresh(keys.goalLoop(gardenId))]),
  });

  async function revertAndWait(target: RevertTarget) {
    try {
      return (await mutateAsync({ target, onConflict: 'fail' })) !== null;
    } catch {
      // `onError` has told the user.
      return false;
    }
  }

  const underWay = isPending ? variables.target : undefined;
  const reverting: Reverting = {
    revert: (target) => mutate({ target, onConflict: 'fail' }),
    revertAndWait,
    pending: typeof underWay === 'object' ? underWay.redo : underWay,
  };

  return (
    <ReverterContext value={reverting}>
      {children}
      {asking && (
        <ConflictDialog
          conflicts={asking.conflicts}
          redoing={isRedo(asking.target)}
          onClose={() => setAsking(null)}
          onChoose={(onConflict) => {
            setAsking(null);
            // By the same route: a revert by id is a new action, where /undo is a step back.
            mutate({ target: asking.target, onConflict });
          }}
        />
      )}
    </ReverterContext>
  );
}
