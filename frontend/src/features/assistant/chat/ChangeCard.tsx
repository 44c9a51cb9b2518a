// The "What changed" card under a turn, with its Undo. It is read from the change set and not from
// the reply, because a model may report a success that never happened.
import { useQuery } from '@tanstack/react-query';
import { Eye } from 'lucide-react';
import { useState } from 'react';
import { changeSetQuery } from '../../../api/history';
import { changedObjectIds, dayToShow } from '../../../model/history/changes';
import { usePlanner } from '../../../model/view/usePlanner';
import { Button } from '../../../ui/Button';
import { Loading } from '../../../ui/Loading';
import { ErrorNotice } from '../../../ui/Notice';
import { PartlyUndoneBadge, Stayed } from '../../history/Stayed';
import { UndoOrRedo } from '../../history/UndoOrRedo';

const FIRST_LINES = 6;

export function ChangeCard({ id }: { id: number }) {
  const { garden, plan, date, canEdit, dispatch } = usePlanner();
  const [expanded, setExpanded] = useState(false);
  const { data: changeSet, error, refetch } = useQuery(changeSetQuery(garden.id, id));

  if (!changeSet) {
    if (error) return <ErrorNotice error={error} onRetry={refetch} />;
    return <Loading label="Loading changes" />;
  }

  const { changes, revertedBy, stayed, status } = changeSet;
  const undone = revertedBy !== null;
  const whollyUndone = undone && stayed.length === 0;
  // Some changes, such as adding seed, have no place on the plan.
  const isOnPlan = changes.some(({ objectId, date }) => objectId !== null || date !== null);
  const shown = expanded ? changes : changes.slice(0, FIRST_LINES);
  const highlight = () => dispatch({ type: 'highlight', ids: changedObjectIds(changes) });

  function showOnPlan() {
    const day = dayToShow(changes, date, plan);
    if (day) dispatch({ type: 'date', date: day });
    highlight();
    // On a phone the chat covers the plan.
    dispatch({ type: 'sheet', open: false });
  }

  return (
    <section
      className="change-card stack tight"
      aria-label="What changed"
      data-undone={whollyUndone}
      onPointerEnter={highlight}
    >
      <div className="row wrap">
        <strong className="grow">What changed</strong>
        {status === 'partial' && <span className="badge tone-warning">Partial</span>}
        {whollyUndone && <span className="badge">Undone</span>}
        {stayed.length > 0 && <PartlyUndoneBadge />}
      </div>
      <ul className="change-list">
        {shown.map(({ text }, index) => (
          <li key={index}>{text}</li>
        ))}
      </ul>
      <Stayed sentences={stayed} />
      <div className="row wrap">
        {canEdit && <UndoOrRedo changeSetId={id} undone={undone} disabled={status === 'open'} />}
        {isOnPlan && (
          <Button small variant="quiet" icon={Eye} onClick={showOnPlan}>
            Show on plan
          </Button>
        )}
        {shown.length < changes.length && (
          <Button small variant="quiet" onClick={() => setExpanded(true)}>
            {changes.length - shown.length} more
          </Button>
        )}
      </div>
    </section>
  );
}
