import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { signIn } from '../../api/account';
import { Button } from '../../ui/Button';
import { TextField } from '../../ui/Field';
import { Form } from '../../ui/Form';
import { ErrorNotice } from '../../ui/Notice';

export function SignInForm({ onDone }: { onDone?: () => void }) {
  const [email, setEmail] = useState('');
  const [password, setPassword] = useState('');
  const submit = useMutation({ mutationFn: signIn, onSuccess: onDone, gcTime: 0 });

  return (
    <Form onSubmit={() => submit.mutate({ email, password })}>
      <TextField
        label="Email"
        type="email"
        autoComplete="username"
        required
        value={email}
        onValue={setEmail}
      />
      <TextField
        label="Password"
        type="password"
        autoComplete="current-password"
        required
        value={password}
        onValue={setPassword}
      />
      <ErrorNotice error={submit.error} />
      <Button type="submit" variant="primary" busy={submit.isPending}>
        Sign in
      </Button>
    </Form>
  );
}
