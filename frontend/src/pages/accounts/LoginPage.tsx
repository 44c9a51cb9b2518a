// The page at `/login`, where the server sends the browser when a sign-in through the identity
// provider has failed or needs an answer. A password that has been reset also leads here.
import { Link, useLocation } from '@tanstack/react-router';
import { useState } from 'react';
import { lastDestination } from '../../features/accounts/signIn/destination';
import { failureReason } from '../../features/accounts/signIn/failures';
import { CentredPage } from '../../features/shell/CentredPage';
import { Notice } from '../../ui/Notice';
import { FirstSignInPage } from './FirstSignInPage';
import { GoHome } from './GoHome';
import { SignInPage } from './SignInPage';
import { type Visit, Visitor } from './Visitor';

export function LoginPage() {
  const { searchStr } = useLocation();
  // Read only once, since the address changes a moment before this page is left.
  const [query] = useState(new URLSearchParams(searchStr));
  if (query.get('step') === 'identity') {
    return (
      <Visitor>{({ capabilities }) => <FirstSignInPage capabilities={capabilities} />}</Visitor>
    );
  }
  if (query.get('step') === 'reset')
    return <Visitor>{(visit) => <AfterReset {...visit} />}</Visitor>;
  const code = query.get('error');
  if (!code) return <GoHome />;
  return <Visitor>{(visit) => <Failure {...visit} code={code} />}</Visitor>;
}

function AfterReset({ me, capabilities }: Visit) {
  if (me) return <GoHome />;
  return (
    <SignInPage
      capabilities={capabilities}
      destination={() => ({ page: '' })}
      notice="Your password is changed. Sign in with the new one."
    />
  );
}

function Failure({ me, capabilities, code }: Visit & { code: string }) {
  const [cameSignedIn] = useState(me !== null);
  const reason = failureReason(code, capabilities.registration);

  if (!me) {
    const destination = code === 'invalid_invitation' ? () => ({ page: '' }) : lastDestination;
    return <SignInPage capabilities={capabilities} destination={destination} problem={reason} />;
  }
  if (!cameSignedIn) return <GoHome />;
  return (
    <CentredPage title="That didn’t work" text={`You are still signed in as ${me.displayName}.`}>
      <div role="alert">
        <Notice tone="warning">{reason}</Notice>
      </div>
      <Link to="/settings" className="button primary">
        Go to Settings
      </Link>
      <Link to="/" className="button">
        Go to your gardens
      </Link>
    </CentredPage>
  );
}
