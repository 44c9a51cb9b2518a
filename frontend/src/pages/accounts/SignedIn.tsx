import { Outlet } from '@tanstack/react-router';
import { currentPage } from '../../api/base';
import { queryClient, queryKeys } from '../../api/cache';
import { SignInPage } from './SignInPage';
import { Visitor } from './Visitor';

const ENDED = 'You have been signed out. Sign in again to carry on where you were.';

/** Asks for a sign-in in place, so that the address being opened is kept. */
export function SignedIn() {
  return (
    <Visitor>
      {({ me, capabilities }) =>
        me ? (
          <Outlet />
        ) : (
          <SignInPage
            capabilities={capabilities}
            destination={() => ({ page: currentPage() })}
            problem={queryClient.getQueryData(queryKeys.loginEnded) ? ENDED : undefined}
          />
        )
      }
    </Visitor>
  );
}
