import type { Conflict, OnConflict } from '../../api/types';
import { counted } from '../../ui/words';

/** A toast has room for no more. */
const MOST_SENTENCES = 2;

/** What is gone, or would break a rule, stays as it is whatever the user chooses. */
export const canOverwrite = ({ kind }: Conflict) => kind !== 'missing' && kind !== 'invalid';

export const messagesOf = (conflicts: Conflict[]) => [
  ...new Set(conflicts.map(({ message }) => message)),
];

/** Sentences on what an undo or a redo left as it was. Empty if it did everything. */
export function whatStayed(conflicts: Conflict[], onConflict: OnConflict): string[] {
  if (onConflict === 'overwrite') {
    return messagesOf(conflicts.filter((conflict) => !canOverwrite(conflict)));
  }
  return messagesOf(conflicts);
}

/** The first few sentences, and how many more there are. */
export function inBrief(sentences: string[]): string {
  const shown = sentences.slice(0, MOST_SENTENCES);
  const more = sentences.length - shown.length;
  if (more > 0) shown.push(`${counted(more, 'more thing')} stayed too.`);
  return shown.join(' ');
}
