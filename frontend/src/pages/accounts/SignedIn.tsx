// Surrounds every page that needs an account. It asks for a sign-in in the page's place, so that
// the address being opened is kept.
import { Outlet } from '@tanstack/react-router';
import { currentPage } from '../../api/base';
import { queryClient, queryKeys } from '../../api/cache';
import { SignInPage } from './SignInPage';
import { Visitor } from './Visitor';

const ENDED = 'You have been signed out. Sign in again to carry on where you were.';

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
