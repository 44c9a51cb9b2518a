// The card in Settings that changes the user's password.
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { changePassword } from '../../../api/account';
import { fieldError } from '../../../api/errors';
import { Button } from '../../../ui/Button';
import { TextField } from '../../../ui/Field';
import { Form } from '../../../ui/Form';
import { ErrorNotice } from '../../../ui/Notice';
import { showToast } from '../../../ui/toast';
import { CurrentPasswordField, isWrongPassword } from './CurrentPasswordField';

export function Password({ email }: { email: string | null }) {
  const [currentPassword, setCurrentPassword] = useState('');
  const [newPassword, setNewPassword] = useState('');
  const change = useMutation({
    mutationFn: changePassword,
    // This keeps the password out of the cache once the form is gone.
    gcTime: 0,
    onSuccess: () => {
      setCurrentPassword('');
      setNewPassword('');
      showToast({ text: 'Password changed' });
    },
  });
  const newPasswordError = fieldError(change.error, 'newPassword');

  return (
    <Form className="card stack" onSubmit={() => change.mutate({ currentPassword, newPassword })}>
      <h2>Password</h2>
      <p className="muted">Changing it signs you out everywhere else.</p>
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly autoComplete="username" value={email ?? ''} />
      <CurrentPasswordField
        label="Current password"
        value={currentPassword}
        onValue={setCurrentPassword}
        refusal={change.error}
      />
      <TextField
        label="New password"
        hint="At least 8 characters."
        type="password"
        autoComplete="new-password"
        required
        minLength={8}
        value={newPassword}
        onValue={setNewPassword}
        error={newPasswordError}
      />
      {!isWrongPassword(change.error) && !newPasswordError && <ErrorNotice error={change.error} />}
      <div className="row">
        <Button type="submit" busy={change.isPending}>
          Change password
        </Button>
      </div>
    </Form>
  );
}
