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

interface Status {
  createdAt: string | null;
}

interface Props<Key extends QueryKey> {
  /** Such as "Public link". */
  name: string;
  icon: LucideIcon;
  calendar?: boolean;
  query: UseQueryOptions<Status, Error, Status, Key>;
  /** Each is given the `createdAt` of the link that the user saw when they asked. */
  onCreate: (seen: string | null) => Promise<{ url: string }>;
  onRevoke: (seen: string | null) => Promise<unknown>;
}

interface Question {
  action: 'replace' | 'revoke';
  seen: string;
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
  const [question, setQuestion] = useState<Question | null>(null);
  const close = () => setQuestion(null);
  const onError = () => refresh(query.queryKey);
  const create = useMutation({
    mutationFn: async (seen: string | null) => {
      const { url } = await onCreate(seen);
      await refresh(query.queryKey);
      const createdAt = queryClient.getQueryData<Status>(query.queryKey)?.createdAt;
      // If the refresh failed, when it was made is not known.
      return { url, createdAt: createdAt === seen ? undefined : createdAt };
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
  const made = create.data;
  const stillWorks = made && (made.createdAt === undefined || made.createdAt === createdAt);

  function ask(action: Question['action'], seen: string) {
    if (create.error) create.reset();
    revoke.reset();
    setQuestion({ action, seen });
  }

  return (
    <>
      {status.isPending && <Loading label={`Loading the ${noun}`} />}
      <ErrorNotice error={status.error} onRetry={status.refetch} />
      <ErrorNotice error={create.error ?? revoke.error} />
      {stillWorks && createdAt && <NewLink label={name} url={made.url} calendar={calendar} />}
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
          action={{ ...create, mutate: () => create.mutate(question.seen) }}
          onClose={close}
        />
      )}
      {question?.action === 'revoke' && (
        <ConfirmDialog
          title={`Revoke the ${noun}?`}
          description="It stops working for everyone who has it. This can’t be undone."
          confirm="Revoke link"
          action={{ ...revoke, mutate: () => revoke.mutate(question.seen) }}
          onClose={close}
        />
      )}
    </>
  );
}
