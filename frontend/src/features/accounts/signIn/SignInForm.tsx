// The form that asks for an email and a password. The page says what to do with them.
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { Button } from '../../../ui/Button';
import { TextField } from '../../../ui/Field';
import { Form } from '../../../ui/Form';
import { ErrorNotice } from '../../../ui/Notice';

interface Props {
  signIn: (credentials: { email: string; password: string }) => Promise<void>;
  label?: string;
  knownEmail?: string;
  onDone?: () => void;
}

export function SignInForm({ signIn, label = 'Sign in', knownEmail = '', onDone }: Props) {
  const [email, setEmail] = useState(knownEmail);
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
        {label}
      </Button>
    </Form>
  );
}
