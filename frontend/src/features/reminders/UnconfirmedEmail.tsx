// Says why no email can be sent to the user yet, and has the link that confirms their address sent again.
import { useMutation } from '@tanstack/react-query';
import { Mail } from 'lucide-react';
import { sendConfirmationLink } from '../../api/mailedLinks';
import { Button } from '../../ui/Button';
import { ErrorNotice } from '../../ui/Notice';

export function UnconfirmedEmail({ email }: { email: string | null }) {
  const send = useMutation({ mutationFn: sendConfirmationLink });
  if (email === null) return <p className="muted small">Your account has no email address.</p>;
  return (
    <>
      <p className="muted small">
        <strong>{email} is not confirmed.</strong> Until you open the link that Pansy sends to it,
        it gets no reminders and no link to reset your password.
      </p>
      <div className="row">
        <Button small icon={Mail} busy={send.isPending} onClick={() => send.mutate()}>
          Send the link again
        </Button>
      </div>
      {send.isSuccess && (
        <p className="small" role="status">
          Pansy will send it shortly. If nothing comes in a few minutes, look in your spam folder.
        </p>
      )}
      <ErrorNotice error={send.error} />
    </>
  );
}
