// Gives a garden's pages one undo, so that every Undo, Redo and Revert gets the same conflict dialog.
import type { ReactNode } from 'react';
import { isRedo } from '../../model/commands/revert';
import { ReverterContext, useReverterState } from '../../model/writes/useReverter';
import { lazyDialog } from '../../ui/lazyParts';
import { announceRevert } from './announceRevert';

const ConflictDialog = lazyDialog(async () => (await import('./ConflictDialog')).ConflictDialog);

export function Reverter({ children }: { children: ReactNode }) {
  const { reverting, blocked, retryBlocked, cancelBlocked } = useReverterState(announceRevert);

  return (
    <ReverterContext value={reverting}>
      {children}
      {blocked && (
        <ConflictDialog
          conflicts={blocked.conflicts}
          redoing={isRedo(blocked.target)}
          onClose={cancelBlocked}
          onChoose={retryBlocked}
        />
      )}
    </ReverterContext>
  );
}
