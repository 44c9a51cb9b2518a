// The page that asks for a sign-in, by password or through the identity provider.
import { Link } from '@tanstack/react-router';
import { useState } from 'react';
import { signIn } from '../../api/account';
import type { Capabilities } from '../../api/types';
import type { Destination } from '../../features/accounts/signIn/destination';
import { ForgotPassword } from '../../features/accounts/signIn/ForgotPassword';
import { SignInForm } from '../../features/accounts/signIn/SignInForm';
import { WaysIn } from '../../features/accounts/signIn/WaysIn';
import { CentredPage } from '../../features/shell/CentredPage';
import { Button } from '../../ui/Button';
import { lazyView } from '../../ui/lazyParts';
import { Notice } from '../../ui/Notice';
import { FirstRunPage } from './FirstRunPage';

// This page is part of every start, and most starts never show it.
const LeftOnDevice = lazyView(
  async () => (await import('../../features/accounts/signIn/LeftOnDevice')).LeftOnDevice,
);

interface Props {
  capabilities: Capabilities;
  destination: () => Destination;
  /** Why the visitor is being asked again. */
  problem?: string;
  /** What has led here, when nothing is wrong. */
  notice?: string;
}

export function SignInPage({ capabilities, destination, problem, notice }: Props) {
  // There can be accounts before there is an admin, such as those that the provider admitted.
  const [hasAccount, setHasAccount] = useState(false);
  const open = capabilities.registration === 'open';

  if (capabilities.firstRun && !open && !hasAccount && !problem && !notice) {
    return (
      <FirstRunPage>
        <Button onClick={() => setHasAccount(true)}>I already have an account</Button>
      </FirstRunPage>
    );
  }

  return (
    <CentredPage title="Sign in to Pansy" text="Your garden, to scale and through the seasons.">
      {problem && (
        <div role="alert">
          <Notice tone="warning">{problem}</Notice>
        </div>
      )}
      {notice && (
        <div role="status">
          <Notice tone="info">{notice}</Notice>
        </div>
      )}
      <WaysIn capabilities={capabilities} destination={destination}>
        <SignInForm signIn={signIn} />
        <ForgotPassword />
        {open && (
          <p className="muted">
            New here? <Link to="/register">Create an account</Link>
          </p>
        )}
      </WaysIn>
      <LeftOnDevice />
    </CentredPage>
  );
}
