// Tells the user of edits that the server refused, and offers to try them again.
import { isShowing, showToast, type Toast } from '../../ui/toast';

interface Refusal {
  subject: string;
  reason: string;
  retry: () => void;
}

/** The last toast that told of refusals, and the refusals that it stands for. */
let lastAnnounced: { toast: Toast; refusals: Refusal[] } | undefined;

/** Only one toast shows at a time. So a new refusal joins those still shown, and none is lost. */
export function announceRefusal(refusal: Refusal) {
  const earlier = lastAnnounced && isShowing(lastAnnounced.toast) ? lastAnnounced.refusals : [];
  const refusals = [...earlier, refusal];
  const first = earlier[0] ?? refusal;
  const what =
    refusals.length > 1 ? `${refusals.length} changes weren’t` : `${refusal.subject} wasn’t`;

  function retryAll() {
    for (const { retry } of refusals) retry();
  }
  const toast = {
    text: `${what} saved. ${first.reason}`,
    failed: true,
    action: { label: 'Try again', run: retryAll },
  };
  lastAnnounced = { toast, refusals };
  showToast(toast);
}
