// The card in Settings that changes the user's email.
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { changeEmail } from '../../../api/account';
import { fieldError } from '../../../api/errors';
import { NAME_CHARS } from '../../../api/limits';
import type { User } from '../../../api/types';
import { Button } from '../../../ui/Button';
import { TextField } from '../../../ui/Field';
import { Form } from '../../../ui/Form';
import { ErrorNotice } from '../../../ui/Notice';
import { RestoredDraft } from '../../../ui/RestoredDraft';
import { showToast } from '../../../ui/toast';
import { useKeptDraft } from '../../../ui/useKeptDraft';
import { CurrentPasswordField, isWrongPassword } from './CurrentPasswordField';

export function Email({ me, serverSendsEmail }: { me: User; serverSendsEmail: boolean }) {
  const draft = useKeptDraft({ gardenId: null, form: 'email' }, { email: '' });
  const { email } = draft.values;
  const [password, setPassword] = useState('');
  const change = useMutation({
    mutationFn: changeEmail,
    // This keeps the password out of the cache once the form is gone.
    gcTime: 0,
    onSuccess: () => {
      draft.onDone();
      setPassword('');
      showToast({ text: 'Email changed' });
    },
  });
  const emailError = fieldError(change.error, 'email');
  const currentPassword = me.hasPassword ? password : undefined;

  return (
    <Form className="card stack" onSubmit={() => change.mutate({ email, currentPassword })}>
      <h2>Email</h2>
      <p className="muted">
        {me.hasPassword
          ? 'You sign in with it, and others add you to their gardens by it.'
          : 'Others add you to their gardens by it. One that you set here takes the place of your identity provider’s.'}{' '}
        {serverSendsEmail
          ? 'A new address gets a link to confirm it.'
          : 'Pansy sends nothing to it, so check the spelling.'}
      </p>
      <RestoredDraft draft={draft} />
      <TextField
        label="New email"
        type="email"
        autoComplete="off"
        required
        maxLength={NAME_CHARS}
        value={email}
        onValue={(email) => draft.set({ email })}
        error={emailError && `That ${emailError}.`}
      />
      {me.hasPassword && (
        <CurrentPasswordField
          label="Your password"
          value={password}
          onValue={setPassword}
          refusal={change.error}
        />
      )}
      {!emailError && !isWrongPassword(change.error) && <ErrorNotice error={change.error} />}
      <div className="row">
        <Button type="submit" busy={change.isPending}>
          Change email
        </Button>
      </div>
    </Form>
  );
}
