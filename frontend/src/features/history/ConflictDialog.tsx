// Asks what to do when later edits stand in the way of an undo or a redo: skip them, or overwrite
// them.
import type { Conflict, OnConflict } from '../../api/types';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Notice } from '../../ui/Notice';
import { canOverwrite, conflictMessages } from './conflicts';

interface Props {
  conflicts: Conflict[];
  redoing: boolean;
  onChoose: (choice: OnConflict) => void;
  onClose: () => void;
}

export function ConflictDialog({ conflicts, redoing, onChoose, onClose }: Props) {
  const doesTheRest = redoing ? 'redoes the rest' : 'undoes the rest';
  const offersOverwrite = conflicts.some(canOverwrite);

  return (
    <Dialog
      title="The plan has changed since"
      description={`Later edits are in the way, so nothing has been ${redoing ? 'redone' : 'undone'} yet.`}
      onClose={onClose}
    >
      <ul className="plain-list stack tight" aria-label="Conflicts">
        {conflictMessages(conflicts).map((message) => (
          <li key={message}>
            <Notice tone="warning">{message}</Notice>
          </li>
        ))}
      </ul>
      {offersOverwrite ? (
        <p>
          <strong>Skip</strong> keeps those edits and {doesTheRest}. <strong>Overwrite</strong> sets
          them back too{conflicts.every(canOverwrite) ? '' : ', where it can'}. You can undo either.
        </p>
      ) : (
        <p>
          That can’t be put back. <strong>Skip</strong> leaves it out and {doesTheRest}.
        </p>
      )}
      <div className="row end wrap">
        <Button onClick={onClose}>Cancel</Button>
        {offersOverwrite && <Button onClick={() => onChoose('overwrite')}>Overwrite</Button>}
        <Button variant="primary" onClick={() => onChoose('skip')}>
          Skip
        </Button>
      </div>
    </Dialog>
  );
}
