import { useMutation, useQuery } from '@tanstack/react-query';
import { Globe } from 'lucide-react';
import { useState } from 'react';
import { keys, refresh } from '../../api/cache';
import { createPublicLink, publicLinkQuery, revokePublicLink } from '../../api/sharing';
import { Button } from '../../ui/Button';
import { ShownOnce } from '../../ui/CopyField';
import { ConfirmDialog } from '../../ui/Dialog';
import { Loading } from '../../ui/Loading';
import { ErrorNotice } from '../../ui/Notice';
import { formatInstant } from '../calendar/dates';

export function PublicLink({ gardenId }: { gardenId: number }) {
  const status = useQuery(publicLinkQuery(gardenId));
  const [dialog, setDialog] = useState<'replace' | 'revoke' | null>(null);
  const close = () => setDialog(null);
  const onSuccess = () => refresh(keys.publicLink(gardenId)).then(close);
  // The answer holds the secret: forget it as soon as this is closed.
  const create = useMutation({
    mutationFn: () => createPublicLink(gardenId),
    gcTime: 0,
    onSuccess,
  });
  const revoke = useMutation({ mutationFn: () => revokePublicLink(gardenId), onSuccess });
  const createdAt = status.data?.createdAt;

  return (
    <section className="stack tight">
      <h3>Public link</h3>
      <p className="muted small">
        Anyone who has it can look at the plan, but not at notes, history, members or location.
      </p>
      {status.isPending && <Loading label="Loading the public link" />}
      <ErrorNotice error={status.error} onRetry={status.refetch} />
      {createdAt === null && (
        <>
          <ErrorNotice error={create.error} />
          <div className="row">
            <Button icon={Globe} busy={create.isPending} onClick={() => create.mutate()}>
              Create public link
            </Button>
          </div>
        </>
      )}
      {createdAt && (
        <>
          {create.data && <ShownOnce label="Public link" value={create.data.url} />}
          <div className="row">
            <p className="grow small">
              <strong>On</strong>
              <span className="muted"> since {formatInstant(createdAt)}</span>
            </p>
            <Button small onClick={() => setDialog('replace')}>
              Replace
            </Button>
            <Button small onClick={() => setDialog('revoke')}>
              Revoke
            </Button>
          </div>
        </>
      )}
      {dialog === 'replace' && (
        <ConfirmDialog
          title="Replace the public link?"
          description="You get a new link, and the old one stops working for good."
          confirm="Replace link"
          action={create}
          onClose={close}
        />
      )}
      {dialog === 'revoke' && (
        <ConfirmDialog
          title="Revoke the public link?"
          description="It stops working for everyone who has it. This can’t be undone."
          confirm="Revoke link"
          action={revoke}
          onClose={close}
        />
      )}
    </section>
  );
}
