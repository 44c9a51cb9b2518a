// The toast after an undo or a redo, which says what it did and what it left in place.
import type { Reverted } from '../../api/types';
import {
  overwrittenHeading,
  partialRevertHeading,
  stayedInBrief,
} from '../../model/wording/findings';
import { showToast } from '../../ui/toast';
import { whatStayed } from './conflicts';

export function announceRevert(reverted: Reverted) {
  const { summary, conflicts, remarks } = reverted;
  const stayed = whatStayed(conflicts);
  let heading = summary;
  if (stayed.length > 0) heading = partialRevertHeading(reverted);
  else if (conflicts.length > 0) heading = overwrittenHeading(summary, conflicts.length);

  const sentences = [...stayed, ...remarks];
  showToast({ text: sentences.length > 0 ? `${heading} · ${stayedInBrief(sentences)}` : heading });
}
