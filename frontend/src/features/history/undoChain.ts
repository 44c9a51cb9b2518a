// An action, its undo, the redo of that, and so on, form a chain of change sets. This finds its
// start.
import { getChangeSet } from '../../api/history';
import type { ChangeSet } from '../../api/types';

interface ChainStart {
  /** The action that the chain of undo and redo began with. */
  action: ChangeSet;
  /** Whether the change set takes that action away, rather than making or remaking it. */
  undoesIt: boolean;
}

/** Follows a change set's `reverts` links back to their start. */
export async function startOfUndoChain(
  changeSet: ChangeSet,
  signal?: AbortSignal,
): Promise<ChainStart> {
  let action = changeSet;
  let undoesIt = false;
  while (action.reverts !== null) {
    action = await getChangeSet(action.reverts, signal);
    undoesIt = !undoesIt;
  }
  return { action, undoesIt };
}
