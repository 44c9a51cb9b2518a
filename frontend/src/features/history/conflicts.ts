// Reads the conflicts of an undo or a redo: the later edits that stood in its way.
import type { Conflict } from '../../api/types';

/** A row that is gone, or would break a rule, stays as it is whatever the user chooses. */
export const canOverwrite = ({ kind }: Conflict) => kind !== 'missing' && kind !== 'invalid';

/** The server's sentence for each conflict. Several rows can have the same one, which is given once. */
export function conflictMessages(conflicts: Conflict[]): string[] {
  return [...new Set(conflicts.map(({ message }) => message))];
}

/** Sentences on what an undo or a redo left as it was. Empty if it did everything. */
export function whatStayed(conflicts: Conflict[]): string[] {
  return conflictMessages(conflicts.filter((conflict) => conflict.leftOut));
}
