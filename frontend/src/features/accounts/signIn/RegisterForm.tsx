// The form that makes an account with a password.
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { register } from '../../../api/account';
import { fieldError } from '../../../api/errors';
import { NAME_CHARS } from '../../../api/limits';
import { Button } from '../../../ui/Button';
import { TextField } from '../../../ui/Field';
import { Form } from '../../../ui/Form';
import { ErrorNotice } from '../../../ui/Notice';

export function RegisterForm({ invite, onDone }: { invite?: string; onDone?: () => void }) {
  const [account, setAccount] = useState({ displayName: '', email: '', password: '' });
  const submit = useMutation({ mutationFn: register, onSuccess: onDone, gcTime: 0 });
  const field = (name: keyof typeof account) => ({
    required: true,
    value: account[name],
    error: fieldError(submit.error, name),
    onValue: (value: string) => setAccount({ ...account, [name]: value }),
  });
  const shownAtField = Object.keys(account).some((name) => fieldError(submit.error, name));

  return (
    <Form onSubmit={() => submit.mutate({ ...account, invite })}>
      <TextField
        label="Your name"
        autoComplete="name"
        maxLength={NAME_CHARS}
        {...field('displayName')}
      />
      <TextField label="Email" type="email" autoComplete="username" {...field('email')} />
      <TextField
        label="Password"
        hint="At least 8 characters."
        type="password"
        autoComplete="new-password"
        minLength={8}
        {...field('password')}
      />
      {!shownAtField && <ErrorNotice error={submit.error} />}
      <Button type="submit" variant="primary" busy={submit.isPending}>
        Create account
      </Button>
    </Form>
  );
}
