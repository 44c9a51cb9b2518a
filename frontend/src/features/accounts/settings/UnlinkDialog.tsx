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

/** Asks for the password, so that no one gives up the only way in that they remember. */
export function UnlinkDialog({ provider, me, onClose }: Props) {
  const [password, setPassword] = useState('');
  const detach = useMutation({
    mutationFn: unlinkIdentity,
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
      <Form onSubmit={() => detach.mutate(password)}>
        <CurrentPasswordField
          label="Password"
          value={password}
          onValue={setPassword}
          refusal={detach.error}
        />
        {!isWrongPassword(detach.error) && <ErrorNotice error={detach.error} />}
        <div className="row end">
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="danger" busy={detach.isPending}>
            Unlink account
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
