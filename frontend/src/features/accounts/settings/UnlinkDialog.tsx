// Unlinks the account from the identity provider.
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { unlinkIdentity } from '../../../api/identity';
import type { User } from '../../../api/types';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Form } from '../../../ui/Form';
import { ErrorNotice } from '../../../ui/Notice';
import { showToast } from '../../../ui/toast';
import { CurrentPasswordField, isWrongPassword } from './CurrentPasswordField';

interface Props {
  provider: string;
  me: User;
  onClose: () => void;
}

/** Asks for the password, so that someone who has forgotten it is not locked out. */
export function UnlinkDialog({ provider, me, onClose }: Props) {
  const [password, setPassword] = useState('');
  const unlink = useMutation({
    mutationFn: unlinkIdentity,
    // This keeps the password out of the cache once the form is gone.
    gcTime: 0,
    onSuccess: () => {
      onClose();
      showToast({ text: `Unlinked from ${provider}` });
    },
  });

  return (
    <Dialog
      title={`Unlink ${provider}?`}
      description={`From then on you sign in with ${me.email} and your password. You are signed out everywhere else, and API tokens keep working.`}
      onClose={onClose}
    >
      <Form onSubmit={() => unlink.mutate(password)}>
        <CurrentPasswordField
          label="Password"
          value={password}
          onValue={setPassword}
          refusal={unlink.error}
        />
        {!isWrongPassword(unlink.error) && <ErrorNotice error={unlink.error} />}
        <div className="row end">
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="danger" busy={unlink.isPending}>
            Unlink account
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
