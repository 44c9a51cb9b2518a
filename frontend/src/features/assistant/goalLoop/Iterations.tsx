// Lists a goal loop's turns with what each changed, and an Undo for each.
import type { LoopTurn } from '../../../api/types';
import { useGarden } from '../../../model/garden/useGarden';
import { moreChanges } from '../../../model/wording/findings';
import { PartlyUndoneBadge, Stayed } from '../../history/Stayed';
import { UndoOrRedo } from '../../history/UndoOrRedo';
import { type TitledTurn, titledTurns } from './loopStatus';

function Iteration({ turn, title }: TitledTurn) {
  const { canEdit } = useGarden();
  const { status, changeSetId, undone, stayed, changes, changeCount } = turn;
  const running = status === 'running';
  const whollyUndone = undone && stayed.length === 0;
  return (
    <li className="loop-iteration" data-undone={whollyUndone}>
      <div className="row wrap">
        <strong className="grow truncate">{title}</strong>
        {running && <span className="badge tone-info">In progress</span>}
        {status === 'failed' && <span className="badge tone-error">Failed</span>}
        {status === 'interrupted' && <span className="badge tone-warning">Interrupted</span>}
        {whollyUndone && <span className="badge">Undone</span>}
        {stayed.length > 0 && <PartlyUndoneBadge />}
        {canEdit && changeSetId !== null && (
          <UndoOrRedo
            changeSetId={changeSetId}
            undone={undone}
            disabled={running}
            subject={title}
          />
        )}
      </div>
      {changeCount === 0 ? (
        <p className="muted">{running ? 'No changes yet' : 'No changes'}</p>
      ) : (
        <ul className="change-list">
          {changes.map(({ text }, index) => (
            <li key={index}>{text}</li>
          ))}
          {changeCount > changes.length && <li>{moreChanges(changeCount - changes.length)}</li>}
        </ul>
      )}
      <Stayed sentences={stayed} />
    </li>
  );
}

export function Iterations({ turns }: { turns: LoopTurn[] }) {
  const listed = titledTurns(turns);
  if (listed.length === 0) return <p className="muted">Nothing yet.</p>;
  return (
    <ol className="plain-list stack tight" aria-label="Iterations">
      {listed.map(({ turn, title }) => (
        <Iteration key={turn.runId} turn={turn} title={title} />
      ))}
    </ol>
  );
}
