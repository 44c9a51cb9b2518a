import { useMutation, useQuery } from '@tanstack/react-query';
import { Link, useLocation, useNavigate } from '@tanstack/react-router';
import { useState } from 'react';
import { capabilitiesQuery, register } from '../../api/account';
import { fieldError } from '../../api/errors';
import { Button } from '../../ui/Button';
import { TextField } from '../../ui/Field';
import { Form } from '../../ui/Form';
import { Loading } from '../../ui/Loading';
import { ErrorNotice } from '../../ui/Notice';
import { CentredPage } from '../shell/CentredPage';
import { CrashPage } from '../shell/ProblemPages';
import { SetupPage } from './SetupPage';

export function RegisterPage() {
  const invite = new URLSearchParams(useLocation().searchStr).get('invite') || undefined;
  const { data: capabilities, error } = useQuery(capabilitiesQuery);

  if (!capabilities) return error ? <CrashPage error={error} /> : <Loading label="Loading" fill />;

  if (!invite && capabilities.registration !== 'open') {
    if (capabilities.setupRequired) return <SetupPage />;
    return (
      <CentredPage
        title="Registration isn’t open"
        text="Ask whoever runs this server for an account."
      >
        <Link to="/" className="button primary">
          Sign in
        </Link>
      </CentredPage>
    );
  }

  return (
    <CentredPage
      title="Create your account"
      text={
        capabilities.setupRequired
          ? 'Welcome to Pansy. Yours is the first account on this server.'
          : 'Your garden, to scale and through the seasons.'
      }
    >
      <RegisterForm invite={invite} />
      {!capabilities.setupRequired && (
        <p className="muted">
          Already have one? <Link to="/">Sign in</Link>
        </p>
      )}
    </CentredPage>
  );
}

function RegisterForm({ invite }: { invite: string | undefined }) {
  const navigate = useNavigate();
  const [account, setAccount] = useState({ displayName: '', email: '', password: '' });
  const submit = useMutation({
    mutationFn: register,
    onSuccess: () => navigate({ to: '/', replace: true }),
  });
  const field = (name: keyof typeof account) => ({
    required: true,
    value: account[name],
    error: fieldError(submit.error, name),
    onValue: (value: string) => setAccount({ ...account, [name]: value }),
  });
  const shownAtField = Object.keys(account).some((name) => fieldError(submit.error, name));

  return (
    <Form onSubmit={() => submit.mutate({ ...account, invite })}>
      <TextField label="Your name" autoComplete="name" maxLength={200} {...field('displayName')} />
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
