import type { Conflict, OnConflict } from '../../api/types';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Notice } from '../../ui/Notice';

interface Props {
  conflicts: Conflict[];
  onChoose: (choice: OnConflict) => void;
  onClose: () => void;
}

export function ConflictDialog({ conflicts, onChoose, onClose }: Props) {
  return (
    <Dialog
      title="The plan has changed since"
      description="Later edits are in the way, so nothing has been undone yet."
      onClose={onClose}
    >
      <ul className="plain-list stack tight" aria-label="Conflicts">
        {[...new Set(conflicts.map(({ message }) => message))].map((message) => (
          <li key={message}>
            <Notice tone="warning">{message}</Notice>
          </li>
        ))}
      </ul>
      <p>
        <strong>Skip</strong> keeps those edits and undoes the rest. <strong>Overwrite</strong> sets
        them back too. You can undo either.
      </p>
      <div className="row end wrap">
        <Button onClick={onClose}>Cancel</Button>
        <Button onClick={() => onChoose('overwrite')}>Overwrite</Button>
        <Button variant="primary" onClick={() => onChoose('skip')}>
          Skip
        </Button>
      </div>
    </Dialog>
  );
}
