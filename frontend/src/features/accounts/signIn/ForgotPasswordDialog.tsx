// Has a link sent that resets a password. On a server with no email, it says whom to ask.
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { capabilitiesQuery } from '../../../api/account';
import { sendResetLink } from '../../../api/mailedLinks';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { TextField } from '../../../ui/Field';
import { Form } from '../../../ui/Form';
import { ErrorNotice, Notice } from '../../../ui/Notice';

const TITLE = 'Forgot your password?';

export function ForgotPasswordDialog({ onClose }: { onClose: () => void }) {
  const server = useQuery(capabilitiesQuery).data;
  const [email, setEmail] = useState('');
  const send = useMutation({ mutationFn: sendResetLink });
  if (!server) return null;
  const whom = server.adminContact ?? 'whoever runs this server';

  if (!server.email) {
    const description = `This server sends no email. To have your password reset, ask ${whom}.`;
    return (
      <Dialog title={TITLE} description={description} onClose={onClose}>
        <div className="row end">
          <Button onClick={onClose}>Back to sign-in</Button>
        </div>
      </Dialog>
    );
  }

  return (
    <Dialog
      title={TITLE}
      description={`Pansy can email you a link to set a new one, but only if you have confirmed your address. Otherwise, ask ${whom}.`}
      onClose={onClose}
    >
      <Form onSubmit={() => send.mutate(email)}>
        <TextField
          label="Your email"
          type="email"
          autoComplete="username"
          required
          value={email}
          onValue={setEmail}
        />
        {send.isSuccess && (
          <div role="status">
            <Notice tone="info">
              If {send.variables} is the confirmed address of an account here, a link is on its way.
              It works once, for an hour.
            </Notice>
          </div>
        )}
        <ErrorNotice error={send.error} />
        <div className="row end">
          <Button onClick={onClose}>{send.isSuccess ? 'Done' : 'Cancel'}</Button>
          <Button type="submit" variant="primary" busy={send.isPending}>
            Email me a link
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
