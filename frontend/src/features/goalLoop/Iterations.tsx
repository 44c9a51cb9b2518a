import type { LoopTurn } from '../../api/types';
import { counted } from '../../ui/words';

function Iteration({ turn }: { turn: LoopTurn }) {
  const { continuation, message, status, undone, changes, changeCount } = turn;
  const running = status === 'running';
  return (
    <li className="loop-iteration" data-undone={undone}>
      <div className="row">
        <strong className="grow truncate">
          {continuation === null ? `You: ${message}` : `Iteration ${continuation}`}
        </strong>
        {running && <span className="badge tone-info">In progress</span>}
        {status === 'failed' && <span className="badge tone-error">Failed</span>}
        {status === 'interrupted' && <span className="badge tone-warning">Interrupted</span>}
        {undone && <span className="badge">Undone</span>}
      </div>
      {changeCount === 0 ? (
        <p className="muted">{running ? 'No changes yet' : 'No changes'}</p>
      ) : (
        <ul className="change-list">
          {changes.map(({ text }, index) => (
            <li key={index}>{text}</li>
          ))}
          {changeCount > changes.length && (
            <li>And {counted(changeCount - changes.length, 'more change')}</li>
          )}
        </ul>
      )}
    </li>
  );
}

export function Iterations({ turns }: { turns: LoopTurn[] }) {
  // The user's own messages are in the chat, and matter here only if they changed something.
  const listed = turns.filter((turn) => turn.continuation !== null || turn.changeCount > 0);
  if (listed.length === 0) return <p className="muted">Nothing yet.</p>;
  return (
    <ol className="plain-list stack tight" aria-label="Iterations">
      {listed.map((turn) => (
        <Iteration key={turn.runId} turn={turn} />
      ))}
    </ol>
  );
}
