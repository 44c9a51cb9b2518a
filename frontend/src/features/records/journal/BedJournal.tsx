// The latest journal entries about a bed, for its Details tab, with links to write a note or log a
// harvest there.
import './journal.css';
import { useInfiniteQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { NotebookPen, Scale } from 'lucide-react';
import { journalQuery } from '../../../api/journal';
import type { GardenObject } from '../../../api/types';
import { useGarden } from '../../../model/garden/useGarden';
import { takesPlants } from '../../../model/plan/scene';
import { formatDay } from '../../../model/time/dates';
import { ErrorNotice } from '../../../ui/Notice';
import { counted } from '../../../ui/words';
import { Thumbnail } from './Thumbnail';

export function BedJournal({ object }: { object: GardenObject }) {
  const { garden, canEdit } = useGarden();
  const latest = useInfiniteQuery(journalQuery(garden.id, { objectId: object.id, limit: 3 }));
  const entries = latest.data?.pages[0]?.items ?? [];
  const params = { id: String(garden.id) };
  const search = { object: String(object.id) };
  if (!canEdit && entries.length === 0) return null;

  return (
    <section className="stack tight" aria-label="Journal">
      <h3>Journal</h3>
      <ErrorNotice error={latest.error} />
      {entries.map(({ id, body, observedAt, photoIds }) => (
        <Link
          key={id}
          className="list-button bed-entry"
          to="/gardens/$id/journal"
          params={params}
          search={search}
        >
          <span className="grow">
            <span className="truncate">{body || counted(photoIds.length, 'photo')}</span>
            <span className="muted small">{formatDay(observedAt)}</span>
          </span>
          {photoIds[0] && <Thumbnail id={photoIds[0]} />}
        </Link>
      ))}
      {canEdit && (
        <div className="row wrap">
          <Link
            className="button small"
            to="/gardens/$id/journal"
            params={params}
            search={{ ...search, write: '1' }}
          >
            <NotebookPen />
            Write a note
          </Link>
          {(takesPlants(object) || object.kind === 'tree') && (
            <Link
              className="button small"
              to="/gardens/$id/harvests"
              params={params}
              search={search}
            >
              <Scale />
              Log a harvest
            </Link>
          )}
        </div>
      )}
    </section>
  );
}
