import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { checksQuery } from '../../api/gardens';
import { useDebounced } from '../../ui/hooks';
import { Loading } from '../../ui/Loading';
import { ErrorNotice, Notice } from '../../ui/Notice';
import { usePlanner } from '../planner/context';

/** The plan's problems on the day shown: one object's, or the whole garden's. */
export function Problems({ objectId }: { objectId?: number }) {
  const { garden, date, dispatch } = usePlanner();
  const checks = useQuery({
    ...checksQuery(garden.id, useDebounced(date, 200)),
    placeholderData: keepPreviousData,
  });
  const whole = objectId === undefined;
  const problems = checks.data?.filter((check) => whole || check.objectId === objectId) ?? [];
  if (!whole && problems.length === 0) return null;

  const byText = new Map(problems.map((check) => [`${check.objectId} ${check.message}`, check]));
  return (
    <section className="stack tight">
      <h3>Problems</h3>
      {checks.isPending && <Loading label="Checking the plan" />}
      <ErrorNotice error={checks.error} onRetry={checks.refetch} />
      {checks.data?.length === 0 && <p className="muted">None on this day. Everything has room.</p>}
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
