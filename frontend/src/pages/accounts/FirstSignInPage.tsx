// After a first sign-in through the identity provider, asks whether to link an existing account or
// to make a new one.
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { basePath } from '../../api/base';
import { ApiError } from '../../api/errors';
import {
  discardPendingIdentity,
  linkPendingIdentity,
  pendingIdentityQuery,
  registerPendingIdentity,
} from '../../api/identity';
import type { Capabilities, PendingIdentity } from '../../api/types';
import { lastDestination } from '../../features/accounts/signIn/destination';
import { failureReason, whyNoAccount } from '../../features/accounts/signIn/failures';
import { SignInForm } from '../../features/accounts/signIn/SignInForm';
import { CentredPage } from '../../features/shell/CentredPage';
import { CrashPage } from '../../features/shell/ProblemPages';
import { Button } from '../../ui/Button';
import { Loading } from '../../ui/Loading';
import { ErrorNotice, Notice } from '../../ui/Notice';

/** Goes back to the invitation or the page that the sign-in began at. */
function startAgain() {
  const { page, invite } = lastDestination();
  location.replace(basePath + (invite ? `register?${new URLSearchParams({ invite })}` : page));
}

export function FirstSignInPage({ capabilities }: { capabilities: Capabilities }) {
  const { data: pending, error } = useQuery(pendingIdentityQuery);
  if (pending && !pending.linking) {
    return <LinkOrRegister pending={pending} capabilities={capabilities} />;
  }

  const refused = error instanceof ApiError && error.status < 500;
  if (pending || refused) {
    const code = refused && error.code === 'invalid_invitation' ? error.code : 'expired';
    return (
      <CentredPage title="That didn’t work" text={failureReason(code, capabilities.registration)}>
        <Button variant="primary" onClick={startAgain}>
          Start again
        </Button>
      </CentredPage>
    );
  }
  return error ? <CrashPage error={error} /> : <Loading label="Loading" fill />;
}

interface LinkOrRegisterProps {
  pending: PendingIdentity;
  capabilities: Capabilities;
}

function LinkOrRegister({ pending, capabilities }: LinkOrRegisterProps) {
  const { id, label, matchingEmail, canRegister } = pending;
  const { oidcName, localAuth, registration } = capabilities;
  const [hasAccount, setHasAccount] = useState(matchingEmail !== null || !canRegister);
  const register = useMutation({ mutationFn: () => registerPendingIdentity(id) });
  const cancel = useMutation({ mutationFn: discardPendingIdentity, onSettled: startAgain });

  return (
    <CentredPage
      title="Have you been here before?"
      text={`This is your first sign-in with ${oidcName}, which knows you as ${label}.`}
    >
      {!canRegister && <Notice tone="info">{whyNoAccount(registration)}</Notice>}
      {matchingEmail && (
        <p className="wrap-anywhere">
          An account here has the email <strong>{matchingEmail}</strong>.
        </p>
      )}
      {!localAuth && (
        <Notice tone="warning">
          It can’t be linked while this server takes no passwords. If it is yours, ask whoever runs
          the server before you make another.
        </Notice>
      )}
      {localAuth && hasAccount && (
        <>
          <p>
            If you have an account, link it with its password. You keep your gardens, and can sign
            in either way.
          </p>
          <SignInForm
            signIn={(credentials) => linkPendingIdentity({ id, ...credentials })}
            label="Link and sign in"
            knownEmail={matchingEmail ?? ''}
          />
          {canRegister && <p className="divider small">or</p>}
        </>
      )}
      {localAuth && !hasAccount && (
        <Button onClick={() => setHasAccount(true)}>I have an account with a password</Button>
      )}
      <ErrorNotice error={register.error} />
      {canRegister && (
        <Button
          variant={hasAccount ? 'plain' : 'primary'}
          busy={register.isPending || register.isSuccess}
          onClick={() => register.mutate()}
        >
          Create a new account
        </Button>
      )}
      <Button variant="quiet" busy={cancel.isPending} onClick={() => cancel.mutate()}>
        Cancel
      </Button>
    </CentredPage>
  );
}
