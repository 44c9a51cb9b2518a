// One entry in the journal, with its photos. It turns into a form while it is edited.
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
  // After an edit, the focus returns to the Edit button.
  const [mode, setMode] = useState<'reading' | 'editing' | 'edited'>('reading');
  const [viewedIndex, setViewedIndex] = useState<number | null>(null);
  const remove = useEdit(deleteEntry, { announce: () => 'Deleted the entry' });
  const bed = plan.objects.find(({ id }) => id === entry.objectId);
  const [patch] = findPatches(plan, ({ id }) => id === entry.plantingId);
  const about = patch && bed ? `${patch.plant.name} in ${bed.name}` : bed?.name;

  if (mode === 'editing' && canEdit) {
    return (
      <li className="card journal-entry">
        <EntryForm entry={entry} focused onDone={() => setMode('edited')} />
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
              autoFocus={mode === 'edited'}
              icon={Pencil}
              onClick={() => setMode('editing')}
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
              onClick={() => setViewedIndex(index)}
            >
              <Thumbnail id={id} />
            </button>
          ))}
        </div>
      )}
      {viewedIndex !== null && (
        <PhotoViewer
          entry={entry}
          about={about ?? garden.name}
          firstIndex={viewedIndex}
          onClose={() => setViewedIndex(null)}
        />
      )}
    </li>
  );
}
