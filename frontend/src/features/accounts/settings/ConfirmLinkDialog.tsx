// The last step of linking an account to the identity provider. It shows who has come back from the
// provider, and links them only if the user says that it is them.
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { errorMessage, hasStatus } from '../../../api/errors';
import {
  confirmLink,
  discardPendingIdentity,
  pendingIdentityQuery,
  startLink,
} from '../../../api/identity';
import type { User } from '../../../api/types';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { ErrorNotice, Notice } from '../../../ui/Notice';
import { showToast } from '../../../ui/toast';

interface Props {
  provider: string;
  me: User;
  onClose: () => void;
}

export function ConfirmLinkDialog({ provider, me, onClose }: Props) {
  const { data: pending, error, isPending } = useQuery(pendingIdentityQuery);
  // Read once, so that the notice below doesn't flash up when the new link is saved.
  const [wasLinked] = useState(me.linked);
  const confirm = useMutation({
    mutationFn: confirmLink,
    onSuccess: () => {
      onClose();
      showToast({ text: `Linked to ${pending?.label}` });
    },
  });
  const tryAnother = useMutation({ mutationFn: () => startLink({ signInAgain: true }) });
  // A failure here is ignored, because the pending identity soon expires anyway.
  const discard = useMutation({ mutationFn: discardPendingIdentity });

  function cancel() {
    discard.mutate();
    onClose();
  }

  if (isPending) return null;
  if (!pending?.linking) {
    const failed = error !== null && !hasStatus(error, 404);
    return (
      <Dialog
        title="Nothing to link"
        description={
          failed
            ? errorMessage(error)
            : `The sign-in with ${provider} has expired. Link again to start over.`
        }
        onClose={onClose}
      >
        <div className="row end">
          <Button onClick={onClose}>OK</Button>
        </div>
      </Dialog>
    );
  }

  return (
    <Dialog
      title="Is this you?"
      description={`This is who is signed in at ${provider}. Once linked, they can open your account and all its gardens.`}
      focusItself
      onClose={cancel}
    >
      <p className="wrap-anywhere">
        <strong>{pending.label}</strong>
      </p>
      {wasLinked && (
        <Notice tone="info">
          It takes the place of {me.linkedAs ?? 'the identity that is linked now'}, and signs you
          out everywhere else.
        </Notice>
      )}
      <ErrorNotice error={confirm.error ?? tryAnother.error} />
      <div className="row end wrap">
        <Button onClick={cancel}>Cancel</Button>
        <Button busy={tryAnother.isPending} onClick={() => tryAnother.mutate()}>
          No, use another
        </Button>
        <Button
          variant="primary"
          busy={confirm.isPending}
          onClick={() => confirm.mutate(pending.id)}
        >
          Yes, link
        </Button>
      </div>
    </Dialog>
  );
}
