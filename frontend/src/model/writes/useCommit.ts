// The way to write that shows an edit at once, before the server has saved it. If the server
// refuses, that edit alone is taken back.
import { errorMessage } from '../../api/errors';
import { showToast } from '../../ui/toast';
import type { Edit, PendingEdit } from '../edits/edit';
import { savedId, temporaryId } from '../edits/ids';
import { usePlanner } from '../view/usePlanner';
import { announceRefusal } from './refusals';
import { saveEdit } from './saveEdit';
import { useEdit } from './useEdit';
import { useReverter } from './useReverter';

export interface CommitOptions {
  /** Asked when the edit is refused: whether the caller is showing the message itself. */
  showsRefusal?: () => boolean;
  /** Names what wasn't saved. */
  subject?: string;
}

/** Resolves to why the edit was refused, if it was. */
export type Commit = (edit: Edit, options?: CommitOptions) => Promise<string | undefined>;

export function useCommit(): Commit {
  const { garden, pending, dispatch } = usePlanner();
  const { revert } = useReverter();

  const { mutateAsync } = useEdit(
    async ({ entry, refused }: { entry: PendingEdit; refused: (error: unknown) => void }) => {
      try {
        const saved = await saveEdit(garden.id, entry);
        // Showing the edit again gives what it made its saved ids. The selection gets them in the
        // same render, so that it never names an id that the plan lacks.
        pending.show(entry);
        dispatch({ type: 'renumber', id: savedId });
        const { changeSetId, data } = saved;
        const warnings = data.results.flatMap((result) => result.warnings);
        if (changeSetId !== null && (entry.edit.announced || warnings.length > 0)) {
          const text = [entry.edit.summary, ...warnings].filter(Boolean).join(' · ');
          showToast({ text, action: { label: 'Undo', run: () => revert(changeSetId) } });
        }
        return saved;
      } catch (error) {
        // Take the edit back now. The mutation settles only after it has fetched the plan again,
        // which is slow to fail when the server is away.
        refused(error);
        throw error;
      }
    },
    { ownErrors: true },
  );

  function selectWhatItMakes({ edit, madeIds }: PendingEdit) {
    const madeBy = (...ops: string[]) =>
      madeIds.filter((_, index) => ops.includes(edit.operations[index]?.op ?? ''));
    const ids = madeBy('createObject');
    const plantingIds = ids.length > 0 ? [] : madeBy('createPlanting', 'fill');
    dispatch({ type: 'select', ids, plantingIds });
  }

  const send = (entry: PendingEdit, options: CommitOptions) =>
    new Promise<string | undefined>((resolve) => {
      pending.show(entry);
      if (entry.edit.selects) selectWhatItMakes(entry);

      function settle(problem?: string) {
        pending.hide(entry);
        resolve(problem);
      }
      function refused(error: unknown) {
        const reason = errorMessage(error, garden.units);
        settle(reason);
        if (options.showsRefusal?.()) return;
        announceRefusal({
          subject: options.subject ?? 'That change',
          reason,
          // The retry keeps the temporary ids, since later edits may refer to them.
          retry: () => void send({ ...entry }, options),
        });
      }
      const done = () => settle();
      mutateAsync({ entry, refused }).then(done, done);
    });

  return async function commit(edit, options = {}) {
    if (edit.operations.length === 0) return undefined;
    return send({ edit, madeIds: edit.operations.map(() => temporaryId()) }, options);
  };
}
