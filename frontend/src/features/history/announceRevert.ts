// The toast after an undo or a redo, which says what it did and what it left in place.
import type { RevertTarget } from '../../api/history';
import type { OnConflict, Reverted } from '../../api/types';
import {
  overwrittenHeading,
  PARTLY_UNDONE_GOAL_LOOP,
  partlyUndoneHeading,
  stayedInBrief,
} from '../../model/wording/findings';
import { showToast } from '../../ui/toast';
import { whatStayed } from './conflicts';
import { startOfUndoChain } from './undoChain';

export async function announceRevert(
  reverted: Reverted,
  target: RevertTarget,
  onConflict: OnConflict,
) {
  const { summary, conflicts, remarks } = reverted;
  const stayed = whatStayed(conflicts, onConflict);
  let heading = summary;
  if (stayed.length > 0) {
    heading = await headingWhenSomeStayed(reverted, target);
  } else if (conflicts.length > 0) {
    heading = overwrittenHeading(summary, conflicts.length);
  }
  const sentences = [...stayed, ...remarks];
  showToast({ text: sentences.length > 0 ? `${heading} · ${stayedInBrief(sentences)}` : heading });
}

async function headingWhenSomeStayed(reverted: Reverted, target: RevertTarget) {
  if (target === 'goalLoop') return PARTLY_UNDONE_GOAL_LOOP;
  try {
    const { action, undoesIt } = await startOfUndoChain(reverted);
    return undoesIt ? partlyUndoneHeading(action.summary) : reverted.summary;
  } catch {
    // The undo has been saved, whether or not its subject can be read.
    return reverted.summary;
  }
}
