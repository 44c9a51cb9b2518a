import { useQuery } from '@tanstack/react-query';
import { Eye, Redo2, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { changeSetQuery } from '../../api/history';
import type { Change } from '../../api/types';
import { Button } from '../../ui/Button';
import { Loading } from '../../ui/Loading';
import { ErrorNotice } from '../../ui/Notice';
import { useReverter } from '../history/Reverter';
import { usePlanner } from '../planner/context';
import { changedObjectIds, dayToShow } from './changes';

const FIRST_LINES = 6;

/** What a turn did, from its change set: a model may report a success that never happened. */
export function ChangeCard({ id }: { id: number }) {
  const { garden, plan, date, canEdit, dispatch } = usePlanner();
  const { revert, pending } = useReverter();
  const [expanded, setExpanded] = useState(false);
  const { data: changeSet, error, refetch } = useQuery(changeSetQuery(garden.id, id));

  if (!changeSet) {
    return error ? (
      <ErrorNotice error={error} onRetry={refetch} />
    ) : (
      <Loading label="Loading changes" />
    );
  }

  const { changes, revertedBy, status } = changeSet;
  const undone = revertedBy !== null;
  const target = revertedBy ?? id;
  const shown = expanded ? changes : changes.slice(0, FIRST_LINES);
  const highlight = (some: Change[]) =>
    dispatch({ type: 'highlight', ids: changedObjectIds(some) });

  function show() {
    const day = dayToShow(changes, date, plan);
    if (day) dispatch({ type: 'date', date: day });
    highlight(changes);
  }

  return (
    <section
      className="change-card stack tight"
      aria-label="What changed"
      data-undone={undone}
      onPointerEnter={() => highlight(changes)}
    >
      <div className="row">
        <strong className="grow">What changed</strong>
        {status === 'partial' && <span className="badge tone-warning">Partial</span>}
        {undone && <span className="badge">Undone</span>}
      </div>
      <ul className="change-list">
        {shown.map(({ text }, index) => (
          <li key={index}>{text}</li>
        ))}
      </ul>
      <div className="row wrap">
        {canEdit && (
          <Button
            small
            icon={undone ? Redo2 : Undo2}
            busy={pending === target}
            disabled={status === 'open'}
            onClick={() => revert(target)}
          >
            {undone ? 'Redo' : 'Undo'}
          </Button>
        )}
        <Button small variant="quiet" icon={Eye} onClick={show}>
          Show on plan
        </Button>
        {shown.length < changes.length && (
          <Button small variant="quiet" onClick={() => setExpanded(true)}>
            {changes.length - shown.length} more
          </Button>
        )}
      </div>
    </section>
  );
}
