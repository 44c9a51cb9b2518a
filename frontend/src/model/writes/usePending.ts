// Lays this tab's unsaved edits over the server's plan.
import { useMemo, useState } from 'react';
import type { FullGarden } from '../../api/types';
import { applyEdit } from '../edits/applyEdit';
import type { PendingEdit, PendingEdits } from '../edits/edit';

/** The edits are kept apart from the saved plan, so that any one of them can be taken back alone. */
export function usePending(saved: FullGarden) {
  const [edits, setEdits] = useState<PendingEdit[]>([]);
  const plan = useMemo(() => {
    let predicted = saved;
    for (const { edit, madeIds } of edits) predicted = applyEdit(predicted, edit, madeIds);
    return predicted;
  }, [saved, edits]);
  const pending: PendingEdits = {
    edits,
    // Always a new list, so that the plan is predicted again even for an edit that shows already.
    show: (edit) => setEdits((all) => [...new Set([...all, edit])]),
    hide: (edit) => setEdits((all) => all.filter((other) => other !== edit)),
  };
  return { plan, pending };
}
