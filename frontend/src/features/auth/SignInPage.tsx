import { useMutation } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { useState } from 'react';
import { signIn } from '../../api/account';
import type { Capabilities } from '../../api/types';
import { Button } from '../../ui/Button';
import { TextField } from '../../ui/Field';
import { Form } from '../../ui/Form';
import { ErrorNotice, Notice } from '../../ui/Notice';
import { CentredPage } from '../shell/CentredPage';
import { SetupPage } from './SetupPage';

export function SignInPage({ capabilities }: { capabilities: Capabilities }) {
  const [email, setEmail] = useState('');
  const [password, setPassword] = useState('');
  const submit = useMutation({ mutationFn: signIn });
  const open = capabilities.registration === 'open';

  if (capabilities.setupRequired && !open) return <SetupPage />;

  return (
    <CentredPage title="Sign in to Pansy" text="Your garden, to scale and through the seasons.">
      {capabilities.localAuth ? (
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
          {open && (
            <p className="muted">
              New here? <Link to="/register">Create an account</Link>
            </p>
          )}
        </Form>
      ) : (
        <Notice tone="info">
          Passwords are switched off on this server. Ask whoever runs it how to sign in.
        </Notice>
      )}
    </CentredPage>
  );
}
