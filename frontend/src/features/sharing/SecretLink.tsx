import { type QueryKey, type UseQueryOptions, useMutation, useQuery } from '@tanstack/react-query';
import type { LucideIcon } from 'lucide-react';
import { useState } from 'react';
import { refresh } from '../../api/cache';
import { Button } from '../../ui/Button';
import { ConfirmDialog } from '../../ui/Dialog';
import { Loading } from '../../ui/Loading';
import { ErrorNotice } from '../../ui/Notice';
import { formatInstant } from '../calendar/dates';
import { NewLink } from './NewLink';

interface Status {
  createdAt: string | null;
}

interface Props<Key extends QueryKey> {
  /** Such as "Public link". */
  name: string;
  icon: LucideIcon;
  calendar?: boolean;
  query: UseQueryOptions<Status, Error, Status, Key>;
  onCreate: () => Promise<{ url: string }>;
  onRevoke: () => Promise<unknown>;
}

/** Creates, replaces and revokes a link that needs no sign-in, and is shown only once. */
export function SecretLink<Key extends QueryKey>({
  name,
  icon,
  calendar,
  query,
  onCreate,
  onRevoke,
}: Props<Key>) {
  const noun = name.toLowerCase();
  const status = useQuery(query);
  const [dialog, setDialog] = useState<'replace' | 'revoke' | null>(null);
  const close = () => setDialog(null);
  const onSuccess = () => refresh(query.queryKey).then(close);
  // The answer holds the secret: forget it as soon as this is closed.
  const create = useMutation({
    mutationFn: onCreate,
    gcTime: 0,
    onSuccess,
  });
  const revoke = useMutation({ mutationFn: onRevoke, onSuccess });
  const createdAt = status.data?.createdAt;

  return (
    <>
      {status.isPending && <Loading label={`Loading the ${noun}`} />}
      <ErrorNotice error={status.error} onRetry={status.refetch} />
      {createdAt === null && (
        <>
          <ErrorNotice error={create.error} />
          <div className="row">
            <Button icon={icon} busy={create.isPending} onClick={() => create.mutate()}>
              Create {noun}
            </Button>
          </div>
        </>
      )}
      {createdAt && (
        <>
          {create.data && <NewLink label={name} url={create.data.url} calendar={calendar} />}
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
          title={`Replace the ${noun}?`}
          description="You get a new link, and the old one stops working for good."
          confirm="Replace link"
          action={create}
          onClose={close}
        />
      )}
      {dialog === 'revoke' && (
        <ConfirmDialog
          title={`Revoke the ${noun}?`}
          description="It stops working for everyone who has it. This can’t be undone."
          confirm="Revoke link"
          action={revoke}
          onClose={close}
        />
      )}
    </>
  );
}
