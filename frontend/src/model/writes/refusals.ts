import { isShowing, showToast, type Toast } from '../../ui/toast';

interface Refusal {
  subject: string;
  reason: string;
  retry: () => void;
}

let told: { toast: Toast; refusals: Refusal[] } | undefined;

/** Refusals share the message while it shows, so that trying again loses none of them. */
export function announceRefusal(refusal: Refusal) {
  const earlier = told && isShowing(told.toast) ? told.refusals : [];
  const refusals = [...earlier, refusal];
  const what =
    earlier.length > 0 ? `${refusals.length} changes weren’t` : `${refusal.subject} wasn’t`;
  function run() {
    for (const { retry } of refusals) retry();
  }
  const text = `${what} saved. ${(earlier[0] ?? refusal).reason}`;
  told = { refusals, toast: { text, failed: true, action: { label: 'Try again', run } } };
  showToast(told.toast);
}
