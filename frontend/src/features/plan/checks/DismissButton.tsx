import { Eye, EyeOff } from 'lucide-react';
import type { Check, FullGarden, Operation } from '../../../api/types';
import { usePlanner } from '../../../model/view/usePlanner';
import { useCommit } from '../../../model/writes/useCommit';
import { IconButton } from '../../../ui/Button';

/** A dismissal is kept on the check's planting, or with none on its object. */
function operationFor(check: Check, plan: FullGarden): Operation {
  const { plantingId, objectId, kind, dismissed } = check;
  const id = plantingId ?? objectId;
  const row = (plantingId === null ? plan.objects : plan.plantings).find((each) => each.id === id);
  const others = row?.dismissedChecks.filter((other) => other !== kind) ?? [];
  const body = { dismissedChecks: dismissed ? others : [...others, kind] };
  return plantingId === null
    ? { op: 'updateObject', id, body }
    : { op: 'updatePlanting', id, body };
}

/** Dismisses a warning, or shows it again. `checks` are all that say the same thing. */
export function DismissButton({ checks, onPressed }: { checks: Check[]; onPressed?: () => void }) {
  const { plan, canEdit } = usePlanner();
  const commit = useCommit();
  const [first] = checks;
  if (!canEdit || first?.severity !== 'warning') return null;

  const label = first.dismissed ? 'Show again' : 'Dismiss';
  function press() {
    const bed = plan.objects.find(({ id }) => id === first?.objectId)?.name;
    const summary = `${first?.dismissed ? 'Brought back' : 'Dismissed'} the ${first?.kind} warning about ${bed}`;
    const operations = checks.map((check) => operationFor(check, plan));
    onPressed?.();
    void commit({ operations, summary, announced: true });
  }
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
