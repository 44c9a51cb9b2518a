import { Loading } from '../../ui/Loading';
import { ErrorNotice, Notice } from '../../ui/Notice';
import { usePlanner } from '../planner/context';
import { useChecks } from '../planner/useChecks';

interface Props {
  objectId?: number;
  plantingId?: number;
}

/** The plan's problems on the day shown: one object's, one planting's, or the whole garden's. */
export function Problems({ objectId, plantingId }: Props) {
  const { dispatch } = usePlanner();
  const checks = useChecks();
  const whole = objectId === undefined && plantingId === undefined;
  const problems = (checks.data ?? [])
    .filter(({ dismissed }) => !dismissed)
    .filter(
      (check) =>
        whole ||
        check.plantingId === plantingId ||
        check.objectId === objectId ||
        check.otherObjectId === objectId,
    );
  if (!whole && problems.length === 0) return null;

  const byText = new Map(problems.map((check) => [`${check.objectId} ${check.message}`, check]));
  return (
    <section className="stack tight">
      <h3>Problems</h3>
      {checks.isPending && <Loading label="Checking the plan" />}
      <ErrorNotice error={checks.error} onRetry={checks.refetch} />
      {checks.data && problems.length === 0 && (
        <p className="muted">None on this day. Everything has room.</p>
      )}
      <ul className="plain-list stack tight" aria-label="Problems">
        {[...byText].map(([key, { severity, message, objectId: id }]) => (
          <li key={key}>
            <Notice tone={severity}>
              {whole && id !== null ? (
                <button
                  type="button"
                  className="problem-link"
                  onClick={() => dispatch({ type: 'select', ids: [id] })}
                >
                  {message}
                </button>
              ) : (
                message
              )}
            </Notice>
          </li>
        ))}
      </ul>
    </section>
  );
}
