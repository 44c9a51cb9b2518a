import { useMemo, useState } from 'react';
import type { FullGarden } from '../../api/types';
import { applyEdit } from '../edits/applyEdit';
import type { PendingEdit, PendingEdits } from '../edits/edit';

/** The server's plan with this tab's unsaved edits laid over it, so that each can be taken off alone. */
export function usePending(saved: FullGarden) {
  const [edits, setEdits] = useState<PendingEdit[]>([]);
  const plan = useMemo(
    () => edits.reduce((plan, { edit, madeIds }) => applyEdit(plan, edit, madeIds), saved),
    [saved, edits],
  );
  const pending: PendingEdits = {
    edits,
    show: (edit) => setEdits((all) => [...new Set([...all, edit])]),
    hide: (edit) => setEdits((all) => all.filter((other) => other !== edit)),
  };
  return { plan, pending };
}
