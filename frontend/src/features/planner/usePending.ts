import { useMemo, useState } from 'react';
import type { FullGarden } from '../../api/types';
import { applyEdit, type Edit } from './edits';

export interface PendingEdit {
  edit: Edit;
  madeIds: number[];
}

export interface Pending {
  edits: PendingEdit[];
  /** Shows an edit after those already waiting, or again in its place. */
  show: (edit: PendingEdit) => void;
  hide: (edit: PendingEdit) => void;
}

/** The server's plan with this tab's unsaved edits laid over it, so that each can be taken off alone. */
export function usePending(saved: FullGarden) {
  const [edits, setEdits] = useState<PendingEdit[]>([]);
  const plan = useMemo(
    () => edits.reduce((plan, { edit, madeIds }) => applyEdit(plan, edit, madeIds), saved),
    [saved, edits],
  );
  const pending: Pending = {
    edits,
    show: (edit) => setEdits((all) => [...new Set([...all, edit])]),
    hide: (edit) => setEdits((all) => all.filter((other) => other !== edit)),
  };
  return { plan, pending };
}
