import { Link } from '@tanstack/react-router';
import { Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { deleteEntry, type JournalEntry } from '../../../api/journal';
import { planLink } from '../../../model/addresses/planLink';
import { useGarden } from '../../../model/garden/useGarden';
import { findPatches } from '../../../model/plan/scene';
import { formatDay } from '../../../model/time/dates';
import { useEdit } from '../../../model/writes/useEdit';
import { IconButton } from '../../../ui/Button';
import { EntryForm } from './EntryForm';
import { PhotoViewer } from './PhotoViewer';
import { Thumbnail } from './Thumbnail';

export function EntryCard({ entry }: { entry: JournalEntry }) {
  const { garden, plan, canEdit } = useGarden();
  // Null until it is first edited: after that, the focus returns to its Edit button.
  const [editing, setEditing] = useState<boolean | null>(null);
  const [viewing, setViewing] = useState<number | null>(null);
  const remove = useEdit(deleteEntry, { announce: () => 'Deleted the entry' });
  const bed = plan.objects.find(({ id }) => id === entry.objectId);
  const [patch] = findPatches(plan, ({ id }) => id === entry.plantingId);
  const about = patch && bed ? `${patch.plant.name} in ${bed.name}` : bed?.name;

  if (editing && canEdit) {
    return (
      <li className="card journal-entry">
        <EntryForm entry={entry} focused onDone={() => setEditing(false)} />
      </li>
    );
  }

  return (
    <li className="card journal-entry stack tight">
      <div className="row entry-head">
        <p className="grow record-meta">
          <time dateTime={entry.observedAt}>{formatDay(entry.observedAt)}</time>
          {bed && (
            <span>
              <Link {...planLink(garden.id, { date: entry.observedAt, objectId: bed.id })}>
                {about}
              </Link>
            </span>
          )}
        </p>
        {canEdit && (
          <>
            <IconButton
              label="Edit entry"
              autoFocus={editing === false}
              icon={Pencil}
              onClick={() => setEditing(true)}
            />
            <IconButton
              label="Delete entry"
              icon={Trash2}
              busy={remove.isPending}
              onClick={() => remove.mutate(entry.id)}
            />
          </>
        )}
      </div>
      {entry.body && <p className="record-text">{entry.body}</p>}
      {entry.photoIds.length > 0 && (
        <div className="entry-photos">
          {entry.photoIds.map((id, index) => (
            <button
              key={id}
              type="button"
              aria-label={`View photo ${index + 1}`}
              onClick={() => setViewing(index)}
            >
              <Thumbnail id={id} />
            </button>
          ))}
        </div>
      )}
      {viewing !== null && (
        <PhotoViewer
          entry={entry}
          about={about ?? garden.name}
          first={viewing}
          onClose={() => setViewing(null)}
        />
      )}
    </li>
  );
}
