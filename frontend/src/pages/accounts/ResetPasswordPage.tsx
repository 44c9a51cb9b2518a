// The page that the link to reset a password leads to. It signs nobody in.
import { useMutation } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { useState } from 'react';
import { fieldError, hasCode } from '../../api/errors';
import { resetPassword } from '../../api/mailedLinks';
import { ForgotPassword } from '../../features/accounts/signIn/ForgotPassword';
import { CentredPage } from '../../features/shell/CentredPage';
import { Button } from '../../ui/Button';
import { TextField } from '../../ui/Field';
import { Form } from '../../ui/Form';
import { ErrorNotice } from '../../ui/Notice';
import { useLinkToken } from './useLinkToken';

export function ResetPasswordPage() {
  const token = useLinkToken();
  const navigate = useNavigate();
  const [newPassword, setNewPassword] = useState('');
  const reset = useMutation({
    mutationFn: resetPassword,
    // This keeps the password out of the cache once the form is gone.
    gcTime: 0,
    onSuccess: () => navigate({ to: '/login', search: { step: 'reset' }, replace: true }),
  });
  const passwordError = fieldError(reset.error, 'newPassword');

  return (
    <CentredPage
      title="Choose a new password"
      text="This signs you out everywhere, and deletes your API tokens. If you get reminders on your phone, subscribe again in Settings afterwards."
    >
      <Form onSubmit={() => reset.mutate({ token, newPassword })}>
        <TextField
          label="New password"
          hint="At least 8 characters."
          type="password"
          autoComplete="new-password"
          required
          minLength={8}
          value={newPassword}
          onValue={setNewPassword}
          error={passwordError}
        />
        {!passwordError && <ErrorNotice error={reset.error} />}
        <Button type="submit" variant="primary" busy={reset.isPending}>
          Set the password
        </Button>
      </Form>
      {hasCode(reset.error, 'invalid_link') && <ForgotPassword label="Ask for a new link" />}
    </CentredPage>
  );
}
