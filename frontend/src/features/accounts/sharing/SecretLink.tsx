// Creates, replaces and revokes a link that needs no sign-in: a garden's public link, or a calendar
// feed. The server keeps only a hash, so a link is shown only when it is made.
import { type QueryKey, type UseQueryOptions, useMutation, useQuery } from '@tanstack/react-query';
import type { LucideIcon } from 'lucide-react';
import { useState } from 'react';
import { queryClient, refresh } from '../../../api/cache';
import { formatInstant } from '../../../model/time/dates';
import { Button } from '../../../ui/Button';
import { ConfirmDialog } from '../../../ui/Dialog';
import { Loading } from '../../../ui/Loading';
import { ErrorNotice } from '../../../ui/Notice';
import { NewLink } from './NewLink';

interface LinkStatus {
  createdAt: string | null;
}

interface Props<Key extends QueryKey> {
  /** Such as "Public link". */
  name: string;
  icon: LucideIcon;
  /** Whether the link is a calendar feed. */
  calendar?: boolean;
  query: UseQueryOptions<LinkStatus, Error, LinkStatus, Key>;
  /**
   * Both are given the `createdAt` of the link that the user saw when they asked, so that the
   * server can refuse if someone else has made a newer one since.
   */
  onCreate: (seenCreatedAt: string | null) => Promise<{ url: string }>;
  onRevoke: (seenCreatedAt: string | null) => Promise<unknown>;
}

interface Question {
  action: 'replace' | 'revoke';
  seenCreatedAt: string;
}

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
  const [question, setQuestion] = useState<Question | null>(null);
  const close = () => setQuestion(null);
  const onError = () => refresh(query.queryKey);
  const create = useMutation({
    mutationFn: async (seenCreatedAt: string | null) => {
      const { url } = await onCreate(seenCreatedAt);
      await refresh(query.queryKey);
      const createdAt = queryClient.getQueryData<LinkStatus>(query.queryKey)?.createdAt;
      // An unchanged `createdAt` means that the refresh failed, so the new link's is not known.
      return { url, createdAt: createdAt === seenCreatedAt ? undefined : createdAt };
    },
    // The answer holds the secret: forget it as soon as this is closed.
    gcTime: 0,
    onError,
    onSettled: close,
  });
  const revoke = useMutation({
    mutationFn: onRevoke,
    onSuccess: () => refresh(query.queryKey),
    onError,
    onSettled: close,
  });
  const createdAt = status.data?.createdAt;
  // Someone else may have replaced or revoked the link that was made here.
  const newLink = create.data;
  const stillWorks =
    newLink && (newLink.createdAt === undefined || newLink.createdAt === createdAt);

  function ask(action: Question['action'], seenCreatedAt: string) {
    if (create.error) create.reset();
    revoke.reset();
    setQuestion({ action, seenCreatedAt });
  }

  return (
    <>
      {status.isPending && <Loading label={`Loading the ${noun}`} />}
      <ErrorNotice error={status.error} onRetry={status.refetch} />
      <ErrorNotice error={create.error ?? revoke.error} />
      {stillWorks && createdAt && <NewLink label={name} url={newLink.url} calendar={calendar} />}
      {createdAt === null && (
        <div className="row">
          <Button icon={icon} busy={create.isPending} onClick={() => create.mutate(null)}>
            Create {noun}
          </Button>
        </div>
      )}
      {createdAt && (
        <div className="row">
          <p className="grow small">
            <strong>On</strong>
            <span className="muted"> since {formatInstant(createdAt)}</span>
          </p>
          <Button small onClick={() => ask('replace', createdAt)}>
            Replace
          </Button>
          <Button small onClick={() => ask('revoke', createdAt)}>
            Revoke
          </Button>
        </div>
      )}
      {question?.action === 'replace' && (
        <ConfirmDialog
          title={`Replace the ${noun}?`}
          description="You get a new link, and the old one stops working for good."
          confirm="Replace link"
          action={{ ...create, mutate: () => create.mutate(question.seenCreatedAt) }}
          onClose={close}
        />
      )}
      {question?.action === 'revoke' && (
        <ConfirmDialog
          title={`Revoke the ${noun}?`}
          description="It stops working for everyone who has it. This can’t be undone."
          confirm="Revoke link"
          action={{ ...revoke, mutate: () => revoke.mutate(question.seenCreatedAt) }}
          onClose={close}
        />
      )}
    </>
  );
}
