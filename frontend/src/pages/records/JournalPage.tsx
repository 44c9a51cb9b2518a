// A garden's journal: the form for a new entry, and the entries month by month.
import '../../features/records/journal/journal.css';
import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { ImageOff, NotebookPen, SearchX } from 'lucide-react';
import { useState } from 'react';
import { type JournalEntry, journalQuery } from '../../api/journal';
import { BedOptions } from '../../features/records/fields/beds';
import { EntryCard } from '../../features/records/journal/EntryCard';
import { EntryForm } from '../../features/records/journal/EntryForm';
import { RemovedPhotos } from '../../features/records/journal/RemovedPhotos';
import { useGarden } from '../../model/garden/useGarden';
import { dayFormatter } from '../../model/time/dates';
import { Button } from '../../ui/Button';
import { EmptyState } from '../../ui/EmptyState';
import { useDebounced, useMediaQuery, useTitle } from '../../ui/hooks';
import { Loading } from '../../ui/Loading';
import { SearchBox, ShowOlder } from '../../ui/listControls';
import { ErrorNotice } from '../../ui/Notice';

const PAGE_SIZE = 20;
const formatLongMonth = dayFormatter({ month: 'long', year: 'numeric' });

function groupByMonth(entries: JournalEntry[]) {
  const months = new Map<string, JournalEntry[]>();
  for (const entry of entries) {
    const month = formatLongMonth(entry.observedAt);
    months.set(month, [...(months.get(month) ?? []), entry]);
  }
  return [...months];
}

export function JournalPage() {
  const { garden, plan, canEdit } = useGarden();
  const isOwner = garden.role === 'owner';
  useTitle(`Journal · ${garden.name}`);
  const navigate = useNavigate();
  const linked = useSearch({ from: '/signedIn/gardens/$id/journal' });
  const objectId = plan.objects.find(({ id }) => id === Number(linked.object))?.id;
  const [search, setSearch] = useState('');
  const [entriesWritten, setEntriesWritten] = useState(0);
  const [showingRemoved, setShowingRemoved] = useState(false);
  // After a save the form takes the focus again, except where a keyboard would cover the new entry.
  const handheld = useMediaQuery('(pointer: coarse)');
  const q = useDebounced(search.trim(), 200) || undefined;
  const pages = useInfiniteQuery({
    ...journalQuery(garden.id, { q, objectId, limit: PAGE_SIZE }),
    placeholderData: keepPreviousData,
  });
  const entries = pages.data?.pages.flatMap(({ items }) => items);
  const filtered = Boolean(search || q || objectId);

  const showBed = (object?: string) =>
    navigate({ to: '.', search: { object }, replace: true, resetScroll: false });

  function showAll() {
    setSearch('');
    void showBed();
  }

  return (
    <main className="page records narrow stack">
      <div className="row wrap">
        <h2 className="records-title">Journal</h2>
        {isOwner && (
          <Button small variant="quiet" icon={ImageOff} onClick={() => setShowingRemoved(true)}>
            Removed photos
          </Button>
        )}
      </div>
      {isOwner && showingRemoved && <RemovedPhotos onClose={() => setShowingRemoved(false)} />}
      {canEdit && (
        <div className="card journal-entry not-printed">
          <EntryForm
            key={entriesWritten}
            objectId={objectId}
            focused={entriesWritten > 0 ? !handheld : Boolean(linked.write)}
            onDone={(saved) => {
              setEntriesWritten(entriesWritten + 1);
              setSearch('');
              // A filter shouldn't hide what was just written.
              if (objectId && saved?.objectId !== objectId) showAll();
            }}
          />
        </div>
      )}
      {(filtered || entries?.[0] || pages.isPlaceholderData) && (
        <div className="record-filters not-printed">
          <SearchBox label="Search the journal" value={search} onValue={setSearch} />
          <div className="field">
            <select
              className="input"
              aria-label="Show entries about"
              value={objectId ?? ''}
              onChange={(event) => showBed(event.target.value || undefined)}
            >
              <BedOptions none="All beds" />
            </select>
          </div>
        </div>
      )}
      {pages.isPending && <Loading label="Opening the journal" />}
      <ErrorNotice error={pages.error} onRetry={pages.refetch} />
      {entries?.length === 0 &&
        (filtered ? (
          <EmptyState
            icon={SearchX}
            title="No entry matches"
            text="Try fewer words, or another bed."
          >
            <Button onClick={showAll}>Show all entries</Button>
          </EmptyState>
        ) : (
          <EmptyState
            icon={NotebookPen}
            title="Nothing written yet"
            text={
              canEdit
                ? 'The first frost, the first flower, the slugs: what you note now is next year’s best advice.'
                : 'Notes and photos from this garden’s editors will show here.'
            }
          />
        ))}
      {groupByMonth(entries ?? []).map(([month, ofMonth]) => (
        <section key={month} className="stack tight">
          <h3>{month}</h3>
          <ul className="plain-list stack tight" aria-label={`Entries of ${month}`}>
            {ofMonth.map((entry) => (
              <EntryCard key={entry.id} entry={entry} />
            ))}
          </ul>
        </section>
      ))}
      <ShowOlder pages={pages} />
    </main>
  );
}
