// The button beside a warning that dismisses it, or shows it again.
import { Eye, EyeOff } from 'lucide-react';
import type { Check, FullGarden, Operation } from '../../../api/types';
import { usePlanner } from '../../../model/view/usePlanner';
import { dismissalSummary } from '../../../model/wording/findings';
import { useCommit } from '../../../model/writes/useCommit';
import { IconButton } from '../../../ui/Button';

/** A dismissal is kept on the check's planting. If the check has none, it is kept on its object. */
function toggleDismissal(check: Check, plan: FullGarden): Operation {
  function toggled(dismissedKinds: Check['kind'][] = []) {
    const others = dismissedKinds.filter((kind) => kind !== check.kind);
    return { dismissedChecks: check.dismissed ? others : [...others, check.kind] };
  }

  if (check.plantingId === null) {
    const object = plan.objects.find(({ id }) => id === check.objectId);
    return { op: 'updateObject', id: check.objectId, body: toggled(object?.dismissedChecks) };
  }
  const planting = plan.plantings.find(({ id }) => id === check.plantingId);
  return { op: 'updatePlanting', id: check.plantingId, body: toggled(planting?.dismissedChecks) };
}

interface Props {
  /** Checks that say the same thing, and so are dismissed together. */
  checks: Check[];
  onPressed?: () => void;
}

/** Renders nothing for an error, which can't be dismissed, or for someone who can't edit. */
export function DismissButton({ checks, onPressed }: Props) {
  const { plan, canEdit } = usePlanner();
  const commit = useCommit();
  const [first] = checks;
  if (!canEdit || first?.severity !== 'warning') return null;

  const press = () => {
    const object = plan.objects.find(({ id }) => id === first.objectId);
    const summary = dismissalSummary(first, object?.name ?? 'a bed');
    const operations = checks.map((check) => toggleDismissal(check, plan));
    onPressed?.();
    void commit({ operations, summary, announced: true });
  };

  const label = first.dismissed ? 'Show again' : 'Dismiss';
  return (
    <IconButton
      small
      label={`${label}: ${first.message}`}
      title={label}
      icon={first.dismissed ? Eye : EyeOff}
      onClick={press}
    />
  );
}
