// The spreadsheets that lots were imported from, each with a way to undo that import.
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { hasCode } from '../../../api/errors';
import { type SeedImport, seedImportsQuery } from '../../../api/importing';
import type { OnConflict } from '../../../api/types';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { ErrorNotice, Notice } from '../../../ui/Notice';
import { counted } from '../../../ui/words';
import { undoImport } from './undoImport';

const dateAndTime = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function SeedImports() {
  const imports = useQuery(seedImportsQuery).data ?? [];
  const [showsAll, setShowsAll] = useState(false);
  const [undoing, setUndoing] = useState<SeedImport | null>(null);
  const shown = showsAll ? imports : imports.slice(0, 1);
  const earlier = imports.length - shown.length;

  return (
    <>
      {shown.length > 0 && (
        <ul className="plain-list seed-imports small not-printed" aria-label="Imports">
          {shown.map((imported) => (
            <li key={imported.id}>
              <span className="muted">
                {counted(imported.lots, 'lot')} from the import of{' '}
                {dateAndTime.format(new Date(imported.createdAt))}
              </span>
              <button type="button" className="text-button" onClick={() => setUndoing(imported)}>
                Undo import
              </button>
              {earlier > 0 && (
                <button type="button" className="text-button" onClick={() => setShowsAll(true)}>
                  Show {counted(earlier, 'earlier import')}
                </button>
              )}
            </li>
          ))}
        </ul>
      )}
      {undoing && <UndoDialog imported={undoing} onClose={() => setUndoing(null)} />}
    </>
  );
}

/** It asks first, since the lots may have been edited since, and this can't be redone. */
function UndoDialog({ imported, onClose }: { imported: SeedImport; onClose: () => void }) {
  const [inTheWay, setInTheWay] = useState<string[]>([]);
  const undo = useMutation({
    mutationFn: (onConflict: OnConflict) => undoImport(imported.id, onConflict),
    onSuccess: onClose,
    onError: (error) => {
      if (hasCode(error, 'revert_conflict'))
        setInTheWay(error.conflicts.map(({ message }) => message));
    },
  });
  const undoButton = (onConflict: OnConflict) => ({
    busy: undo.isPending && undo.variables === onConflict,
    disabled: undo.isPending,
    onClick: () => undo.mutate(onConflict),
  });
  const lots = counted(imported.lots, 'lot');
  const planted = counted(inTheWay.length, 'lot');

  return (
    <Dialog
      title="Undo this import?"
      description={`This removes ${lots}, with any changes that you have made since. Plants that the import added stay. It can’t be redone.`}
      onClose={onClose}
    >
      {inTheWay.length > 0 && (
        <>
          <Notice tone="warning">
            <ul className="plain-list stack tight" aria-label="Conflicts">
              {[...new Set(inTheWay)].map((message) => (
                <li key={message}>{message}</li>
              ))}
            </ul>
          </Notice>
          <p role="status">
            Nothing has been removed yet. Your plantings stay, whichever you choose.
          </p>
        </>
      )}
      {!hasCode(undo.error, 'revert_conflict') && <ErrorNotice error={undo.error} />}
      <div className="row wrap end">
        <Button onClick={onClose}>Cancel</Button>
        {inTheWay.length === 0 ? (
          <Button variant="danger" {...undoButton('fail')}>
            Remove {lots}
          </Button>
        ) : (
          <>
            <Button variant="danger" {...undoButton('overwrite')}>
              Remove all
            </Button>
            <Button variant="primary" {...undoButton('skip')}>
              Keep {planted}, remove the rest
            </Button>
          </>
        )}
      </div>
    </Dialog>
  );
}
