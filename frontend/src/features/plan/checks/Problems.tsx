import { useRef } from 'react';
import type { Check } from '../../../api/types';
import { useChecks } from '../../../model/view/useChecks';
import { usePlanner } from '../../../model/view/usePlanner';
import { Loading } from '../../../ui/Loading';
import { ErrorNotice, Notice } from '../../../ui/Notice';
import { counted } from '../../../ui/words';
import { DismissButton } from './DismissButton';

interface Props {
  objectId?: number;
  plantingId?: number;
}

/** Several plantings of one crop in a bed raise the same words, which are listed once. */
function alike(checks: Check[]) {
  const groups = new Map<string, { first: Check; all: Check[] }>();
  for (const check of checks) {
    const key = `${check.objectId} ${check.message}`;
    groups.set(key, { first: check, all: [...(groups.get(key)?.all ?? []), check] });
  }
  return [...groups];
}

/** The plan's problems on the day shown: one object's, one planting's, or the whole garden's. */
export function Problems({ objectId, plantingId }: Props) {
  const { dispatch } = usePlanner();
  const checks = useChecks();
  const heading = useRef<HTMLHeadingElement>(null);
  const whole = objectId === undefined && plantingId === undefined;
  const found = (checks.data ?? []).filter(
    (check) =>
      whole ||
      check.plantingId === plantingId ||
      check.objectId === objectId ||
      check.otherObjectId === objectId,
  );
  if (!whole && found.length === 0) return null;

  const problems = alike(found.filter(({ dismissed }) => !dismissed));
  const dismissed = alike(found.filter((check) => check.dismissed));
  const list = (label: string, groups: typeof problems) => (
    <ul className="plain-list stack tight" aria-label={label}>
      {groups.map(([key, { first, all }]) => (
        <li key={key}>
          <Notice tone={first.dismissed ? 'info' : first.severity}>
            <div className="problem">
              {whole ? (
                <button
                  type="button"
                  className="problem-link"
                  onClick={() => dispatch({ type: 'select', ids: [first.objectId] })}
                >
                  {first.message}
                </button>
              ) : (
                <span>{first.message}</span>
              )}
              <DismissButton
                checks={all}
                onPressed={() => heading.current?.focus({ preventScroll: true })}
              />
            </div>
          </Notice>
        </li>
      ))}
    </ul>
  );

  return (
    <section className="stack tight">
      <h3 ref={heading} tabIndex={-1}>
        Problems
      </h3>
      {checks.isPending && <Loading label="Checking the plan" />}
      <ErrorNotice error={checks.error} onRetry={checks.refetch} />
      {checks.data && found.length === 0 && (
        <p className="muted">None on this day. Everything has room.</p>
      )}
      {list('Problems', problems)}
      {dismissed.length > 0 && (
        <details className="more-options">
          <summary>{counted(dismissed.length, 'dismissed warning')}</summary>
          {list('Dismissed warnings', dismissed)}
        </details>
      )}
    </section>
  );
}
