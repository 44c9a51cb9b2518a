import type { RevertTarget } from '../../api/history';
import type { OnConflict, Reverted } from '../../api/types';
import { showToast } from '../../ui/toast';
import { counted } from '../../ui/words';
import { originOf } from './chain';
import { inBrief, whatStayed } from './outcome';

/** Says what an undo or a redo did, and what it left. */
export async function announce(reverted: Reverted, target: RevertTarget, onConflict: OnConflict) {
  const { summary, conflicts, remarks } = reverted;
  const stayed = whatStayed(conflicts, onConflict);
  let heading = summary;
  if (stayed.length > 0) {
    heading = await partialHeading(reverted, target);
  } else if (conflicts.length > 0) {
    heading = `${summary} (${counted(conflicts.length, 'conflict')} overwritten)`;
  }
  const details = [...stayed, ...remarks];
  showToast({ text: details.length > 0 ? `${heading} · ${inBrief(details)}` : heading });
}

async function partialHeading(reverted: Reverted, target: RevertTarget) {
  if (target === 'goalLoop') return 'Partly undone: the goal loop';
  try {
    const { action, undoesIt } = await originOf(reverted);
    return undoesIt ? `Partly undone: ${action.summary}` : reverted.summary;
  } catch {
    // The undo has been saved, whether or not its subject can be read.
    return reverted.summary;
  }
}
