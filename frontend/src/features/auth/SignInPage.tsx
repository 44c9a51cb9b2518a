import { Link } from '@tanstack/react-router';
import { useState } from 'react';
import { signIn } from '../../api/account';
import type { Capabilities } from '../../api/types';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { CentredPage } from '../shell/CentredPage';
import type { Destination } from './destination';
import { FirstRunPage } from './FirstRunPage';
import { SignInForm } from './SignInForm';
import { WaysIn } from './WaysIn';

interface Props {
  capabilities: Capabilities;
  destination: () => Destination;
  /** Why the visitor is being asked again. */
  problem?: string;
}

export function SignInPage({ capabilities, destination, problem }: Props) {
  // There can be accounts before there is an admin, such as those that the provider admitted.
  const [hasAccount, setHasAccount] = useState(false);
  const open = capabilities.registration === 'open';

  if (capabilities.firstRun && !open && !hasAccount && !problem) {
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
      <WaysIn capabilities={capabilities} destination={destination}>
        <SignInForm signIn={signIn} />
        {open && (
          <p className="muted">
            New here? <Link to="/register">Create an account</Link>
          </p>
        )}
      </WaysIn>
    </CentredPage>
  );
}
