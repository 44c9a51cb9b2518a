// Surrounds every page that needs an account. It asks for a sign-in in the page's place, so that
// the address being opened is kept.
import { Outlet } from '@tanstack/react-router';
import { useEffect } from 'react';
import { currentPage } from '../../api/base';
import { queryClient, queryKeys } from '../../api/cache';

import { OutboxDialogs } from '../../features/outbox/OutboxDialogs';

import { startUpkeep } from '../../model/device/upkeep';

import { startSync } from '../../model/sync/currentSync';
import { followLateVerdicts } from '../../model/writes/lateVerdicts';
import { SignInPage } from './SignInPage';
import { Visitor } from './Visitor';

const ENDED = 'You have been signed out. Sign in again to carry on where you were.';
const TO_CONFIRM = 'Sign in to confirm your email address.';

function PagesFor({ userId }: { userId: number }) {
  // The pages need it from their first render. Starting it again for the same user does nothing.
  const sync = startSync(userId);
  // After a new sign-in, whatever waited for it can go.
  useEffect(() => void sync.resume(), [sync]);
  useEffect(() => followLateVerdicts(sync), [sync]);
  useEffect(() => startUpkeep(sync), [sync]);
  return (
    <>
      <Outlet />
      <OutboxDialogs />
    </>
  );
}

export function SignedIn() {
  return (
    <Visitor>
      {({ me, capabilities }) =>
        me ? (
          <PagesFor key={me.id} userId={me.id} />
        ) : (
          <SignInPage
            capabilities={capabilities}
            destination={() => ({ page: currentPage() })}
            problem={queryClient.getQueryData(queryKeys.loginEnded) ? ENDED : undefined}
            notice={currentPage().startsWith('confirm-email') ? TO_CONFIRM : undefined}
          />
        )
      }
    </Visitor>
  );
}
