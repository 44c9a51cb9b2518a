// Sends every Undo, Redo and Revert of the open garden, in order with its other writes.
import { useMutation } from '@tanstack/react-query';
import { createContext, useContext, useState } from 'react';
import { queryKeys, refresh } from '../../api/cache';
import { ApiError, hasCode } from '../../api/errors';
import { type RevertTarget, revert } from '../../api/history';
import type { Conflict, OnConflict, Reverted } from '../../api/types';
import { showError, showToast } from '../../ui/toast';
import { queueWrite } from './queue';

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

/** A revert that later edits stand in the way of. It waits for the user to choose what to do. */
interface BlockedRevert {
  target: RevertTarget;
  conflicts: Conflict[];
}

type Announce = (reverted: Reverted) => void;

export const ReverterContext = createContext<Reverting | null>(null);

/** The open garden's undo, for any component inside `Reverter`. */
export function useReverter(): Reverting {
  const reverting = useContext(ReverterContext);
  if (!reverting) throw new Error('useReverter needs an open garden');
  return reverting;
}

/** Holds the state behind `useReverter`. Only the `Reverter` component calls this. */
export function useReverterState(gardenId: number, announce: Announce) {
  const [blocked, setBlocked] = useState<BlockedRevert | null>(null);

  async function send({ target, onConflict }: Attempt, afterFailure: boolean) {
    // An edit that was refused is already taken back: undoing would take the one before it too.
    if (afterFailure && target === 'undo') return null;
    return revert(gardenId, target, onConflict);
  }

  const { mutate, mutateAsync, isPending, variables } = useMutation({
    mutationFn: (attempt: Attempt) => queueWrite((afterFailure) => send(attempt, afterFailure)),
    onSuccess: (reverted) => {
      if (reverted) announce(reverted);
    },
    onError: (error, { target }) => {
      if (hasCode(error, 'revert_conflict')) {
        setBlocked({ target, conflicts: error.conflicts });
      } else if (error instanceof ApiError && EXPECTED_CODES.includes(error.code)) {
        showToast({ text: error.message });
      } else {
        showError(error);
      }
    },
    onSettled: () =>
      Promise.all([refresh(queryKeys.garden(gardenId)), refresh(queryKeys.goalLoop(gardenId))]),
  });

  async function revertAndWait(target: RevertTarget) {
    try {
      return (await mutateAsync({ target, onConflict: 'fail' })) !== null;
    } catch {
      // `onError` has told the user.
      return false;
    }
  }

  function retryBlocked(onConflict: OnConflict) {
    if (!blocked) return;
    setBlocked(null);
    // By the same route: a revert by id is a new action, where /undo is a step back.
    mutate({ target: blocked.target, onConflict });
  }

  const underWay = isPending ? variables.target : undefined;
  const reverting: Reverting = {
    revert: (target) => mutate({ target, onConflict: 'fail' }),
    revertAndWait,
    pending: typeof underWay === 'object' ? underWay.redo : underWay,
  };

  return { reverting, blocked, retryBlocked, cancelBlocked: () => setBlocked(null) };
}
