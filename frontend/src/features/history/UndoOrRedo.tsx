// The button that undoes one turn of the assistant, or brings back that turn and no other.
import { Redo2, Undo2 } from 'lucide-react';
import { useReverter } from '../../model/writes/useReverter';
import { Button } from '../../ui/Button';

interface Props {
  changeSetId: number;
  undone: boolean;
  disabled: boolean;
  /** What it undoes, so that a screen reader can tell several of these buttons apart. */
  subject?: string;
}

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
