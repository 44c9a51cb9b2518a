// The list of changes under an opened entry of the History tab.
import { useQuery } from '@tanstack/react-query';
import { Eye } from 'lucide-react';
import { useEffect, useState } from 'react';
import { changeSetQuery } from '../../api/history';
import type { Change } from '../../api/types';
import { changedObjectIds, dayToShow } from '../../model/history/changes';
import { usePlanner } from '../../model/view/usePlanner';
import { Button } from '../../ui/Button';
import { Loading } from '../../ui/Loading';
import { ErrorNotice } from '../../ui/Notice';

/** This many changes are listed at first. Each Show more lists ten times as many. */
const FIRST_LINES = 12;

/** What an entry changed. Its beds are outlined on the plan for as long as this is open. */
export function EntryChanges({ id }: { id: number }) {
  const { garden, plan, date, dispatch } = usePlanner();
  const [limit, setLimit] = useState(FIRST_LINES);
  const { data, error, refetch } = useQuery(changeSetQuery(garden.id, id));
  const changes = data?.changes;

  useEffect(() => {
    if (!changes) return;
    dispatch({ type: 'highlight', ids: changedObjectIds(changes) });
    return () => dispatch({ type: 'highlight', ids: [] });
  }, [changes, dispatch]);

  if (!changes) {
    if (error) return <ErrorNotice error={error} onRetry={refetch} />;
    return <Loading label="Loading changes" />;
  }

  function showOnPlan(change: Change) {
    const day = dayToShow([change], date, plan);
    if (day) dispatch({ type: 'date', date: day });
    dispatch({ type: 'highlight', ids: changedObjectIds([change]) });
  }

  const objectIds = new Set<number | null>(plan.objects.map((object) => object.id));
  const isOnPlan = ({ objectId }: Change) => objectIds.has(objectId);

  return (
    <div className="history-changes">
      {changes.length === 0 && <p className="muted">It left the garden as it was.</p>}
      <ul className="plain-list" aria-label="Changes">
        {changes.slice(0, limit).map((change, index) => (
          <li key={index}>
            {isOnPlan(change) ? (
              <button type="button" title="Show on the plan" onClick={() => showOnPlan(change)}>
                <span className="grow">{change.text}</span>
                <Eye />
              </button>
            ) : (
              <p>{change.text}</p>
            )}
          </li>
        ))}
      </ul>
      {changes.length > limit && (
        <Button small variant="quiet" onClick={() => setLimit(limit * 10)}>
          Show more ({(changes.length - limit).toLocaleString()})
        </Button>
      )}
    </div>
  );
}
