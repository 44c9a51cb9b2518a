// Lists what the checks find on the day shown, with dismissed warnings folded away beneath.
import { useRef } from 'react';
import type { Check } from '../../../api/types';
import { useChecks } from '../../../model/view/useChecks';
import { usePlanner } from '../../../model/view/usePlanner';
import { Loading } from '../../../ui/Loading';
import { ErrorNotice, Notice } from '../../../ui/Notice';
import { counted } from '../../../ui/words';
import { DismissButton } from './DismissButton';

/** One line of the list. Several plantings of one crop in a bed can raise the same sentence. */
interface Problem {
  key: string;
  first: Check;
  checks: Check[];
}

function groupIntoProblems(checks: Check[]): Problem[] {
  const problems = new Map<string, Problem>();
  for (const check of checks) {
    const key = `${check.objectId} ${check.message}`;
    const problem = problems.get(key);
    if (problem) problem.checks.push(check);
    else problems.set(key, { key, first: check, checks: [check] });
  }
  return [...problems.values()];
}

interface Props {
  /** Only the problems of this object. With neither id, those of the whole garden are listed. */
  objectId?: number;
  /** Only the problems of this planting. */
  plantingId?: number;
}

export function Problems({ objectId, plantingId }: Props) {
  const checks = useChecks();
  const heading = useRef<HTMLHeadingElement>(null);
  const isWholeGarden = objectId === undefined && plantingId === undefined;
  const found = (checks.data ?? []).filter(
    (check) =>
      isWholeGarden ||
      check.plantingId === plantingId ||
      check.objectId === objectId ||
      check.otherObjectId === objectId,
  );
  if (!isWholeGarden && found.length === 0) return null;

  const problems = groupIntoProblems(found.filter((check) => !check.dismissed));
  const dismissed = groupIntoProblems(found.filter((check) => check.dismissed));
  // The button that was pressed moves to the other list, so the focus needs somewhere to go.
  const focusHeading = () => heading.current?.focus({ preventScroll: true });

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
      <ProblemList
        label="Problems"
        problems={problems}
        selectsObjects={isWholeGarden}
        onToggled={focusHeading}
      />
      {dismissed.length > 0 && (
        <details className="more-options">
          <summary>{counted(dismissed.length, 'dismissed warning')}</summary>
          <ProblemList
            label="Dismissed warnings"
            problems={dismissed}
            selectsObjects={isWholeGarden}
            onToggled={focusHeading}
          />
        </details>
      )}
    </section>
  );
}

interface ListProps {
  label: string;
  problems: Problem[];
  /** Whether clicking a problem selects its object. */
  selectsObjects: boolean;
  /** Called when a warning is dismissed, or shown again. */
  onToggled: () => void;
}

function ProblemList({ label, problems, selectsObjects, onToggled }: ListProps) {
  const { dispatch } = usePlanner();
  return (
    <ul className="plain-list stack tight" aria-label={label}>
      {problems.map(({ key, first, checks }) => (
        <li key={key}>
          <Notice tone={first.dismissed ? 'info' : first.severity}>
            <div className="problem">
              {selectsObjects ? (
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
              <DismissButton checks={checks} onPressed={onToggled} />
            </div>
          </Notice>
        </li>
      ))}
    </ul>
  );
}
