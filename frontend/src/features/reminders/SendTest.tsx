// The button that sends the user a test by one channel, and says how that went.
import { useMutation } from '@tanstack/react-query';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Channel, sendTestMessage } from '../../api/reminders';
import { Button } from '../../ui/Button';
import { ErrorNotice, Notice } from '../../ui/Notice';

const ACCEPTED: Record<Channel, string> = {
  email: 'The mail server took the test. Look in your inbox, or else in your spam folder.',
  ntfy: 'The ntfy server took the test. If your phone shows nothing, check the server and the topic in the app.',
};

/** `children` are more buttons for its row. */
export function SendTest({ channel, children }: { channel: Channel; children?: ReactNode }) {
  const test = useMutation({ mutationFn: () => sendTestMessage(channel) });
  const outcome = test.data;
  return (
    <>
      <div className="row wrap">
        <Button small icon={Send} busy={test.isPending} onClick={() => test.mutate()}>
          Send a test
        </Button>
        {children}
      </div>
      {outcome?.sent && (
        <div role="status">
          <Notice tone="info">{ACCEPTED[channel]}</Notice>
        </div>
      )}
      {outcome?.problem && (
        <div role="alert">
          <Notice tone="error">
            The test couldn’t be sent: {outcome.problem.replace(/\.$/, '')}. Tell whoever runs this
            server.
          </Notice>
        </div>
      )}
      <ErrorNotice error={test.error} />
    </>
  );
}
