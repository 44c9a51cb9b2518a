// Signs out, after a warning if this device has anything that the server doesn't.
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { ApiError, isUnreachable } from '../../api/errors';
import { isOutOfReach } from '../../api/reach';
import { windowUserId } from '../../api/windowUser';
import { describeUnsavedWork, signOutBy, unsavedWorkOf } from '../../model/device/signingOut';
import { ConfirmDialog } from '../../ui/Dialog';
import { showError } from '../../ui/toast';

const needsServer = () =>
  new ApiError(503, {
    detail:
      'Signing out needs the server, which can’t be reached. Nothing has been removed from this device.',
  });

/** The caller renders `warning`. */
export function useSignOut(endLogin: () => Promise<string | null>, onSignedOut: () => unknown) {
  const [unsaved, setUnsaved] = useState<string>();

  async function signOutNow() {
    let providersPage: string | null;
    try {
      providersPage = await signOutBy(endLogin);
    } catch (error) {
      throw isUnreachable(error) ? needsServer() : error;
    }
    setUnsaved(undefined);
    await onSignedOut();
    // Otherwise the next person at this browser could sign in again with one click.
    if (providersPage) window.location.assign(providersPage);
  }

  const confirmed = useMutation({ mutationFn: signOutNow });
  const asked = useMutation({
    async mutationFn() {
      const userId = windowUserId();
      const work = userId === null ? undefined : describeUnsavedWork(await unsavedWorkOf(userId));
      if (!work) return signOutNow();
      // Signing out would fail without the server, so don't ask the user to give up their work.
      if (isOutOfReach()) throw needsServer();
      confirmed.reset();
      setUnsaved(work);
    },
    onError: showError,
  });

  const warning = unsaved && (
    <ConfirmDialog
      title="Sign out and lose what isn’t saved?"
      description={`This device has ${unsaved}. Signing out removes all that Pansy keeps here, and that can’t be undone.`}
      confirm="Sign out anyway"
      action={confirmed}
      onClose={() => setUnsaved(undefined)}
    />
  );
  return { start: () => asked.mutate(), isPending: asked.isPending, warning };
}
