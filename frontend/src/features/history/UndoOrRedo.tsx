import { Redo2, Undo2 } from 'lucide-react';
import { useReverter } from '../../model/writes/useReverter';
import { Button } from '../../ui/Button';

interface Props {
  changeSetId: number;
  undone: boolean;
  disabled: boolean;
  /** Tells it from its neighbours, for a screen reader. */
  subject?: string;
}

/** Takes back one turn's changes, or brings back those and no others. */
export function UndoOrRedo({ changeSetId, undone, disabled, subject }: Props) {
  const { revert, pending } = useReverter();
  const label = undone ? 'Redo' : 'Undo';
  return (
    <Button
      small
      icon={undone ? Redo2 : Undo2}
      aria-label={subject && `${label}: ${subject}`}
      busy={pending === changeSetId}
      disabled={disabled}
      onClick={() => revert(undone ? { redo: changeSetId } : changeSetId)}
    >
      {label}
    </Button>
  );
}
