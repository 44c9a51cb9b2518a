// What the user subscribes to in the ntfy app, with the ways to test it and to replace it.
import { useMutation, useQuery } from '@tanstack/react-query';
import { RefreshCw, Smartphone } from 'lucide-react';
import { useState } from 'react';
import { ntfyQuery, renewNtfyTopic } from '../../api/reminders';
import { Button } from '../../ui/Button';
import { CopyField } from '../../ui/CopyField';
import { ConfirmDialog } from '../../ui/Dialog';
import { Loading } from '../../ui/Loading';
import { ErrorNotice } from '../../ui/Notice';
import { SendTest } from './SendTest';

export function NtfyTopic() {
  const subscription = useQuery(ntfyQuery);
  const [isAsking, setIsAsking] = useState(false);
  const renew = useMutation({ mutationFn: renewNtfyTopic, onSuccess: () => setIsAsking(false) });
  if (subscription.isPending) return <Loading label="Loading your topic" />;
  if (!subscription.data) {
    return <ErrorNotice error={subscription.error} onRetry={subscription.refetch} />;
  }

  const { serverUrl, topic } = subscription.data;
  if (topic === null) {
    return (
      <>
        <p className="muted small">
          Reminders can come as notifications, through the free ntfy app.
        </p>
        <div className="row">
          <Button small icon={Smartphone} busy={renew.isPending} onClick={() => renew.mutate()}>
            Set up my phone
          </Button>
        </div>
        <ErrorNotice error={renew.error} />
      </>
    );
  }
  return (
    <>
      <p className="muted small">
        Install the free ntfy app and tap +. Enter this topic, choose “Use another server”, enter
        this server, and subscribe. Once is enough for all your gardens.
      </p>
      <CopyField label="Topic" hint="Anyone who knows it can read your reminders." value={topic} />
      <CopyField label="Server" value={serverUrl.replace(/\/$/, '')} />
      <SendTest key={topic} channel="ntfy">
        <Button small icon={RefreshCw} onClick={() => setIsAsking(true)}>
          New topic
        </Button>
      </SendTest>
      {isAsking && (
        <ConfirmDialog
          title="Replace your topic?"
          description="Nothing more is sent to this one. Your phone gets no reminders until you subscribe to the new one."
          confirm="Replace it"
          action={renew}
          onClose={() => setIsAsking(false)}
        />
      )}
    </>
  );
}
