import { useQuery } from '@tanstack/react-query';
import { Outlet } from '@tanstack/react-router';
import { capabilitiesQuery, meQuery } from '../../api/account';
import { Loading } from '../../ui/Loading';
import { CrashPage } from '../shell/ProblemPages';
import { SignInPage } from './SignInPage';

/** Asks for a sign-in in place, so that the address being opened is kept. */
export function SignedIn() {
  const me = useQuery(meQuery);
  const capabilities = useQuery(capabilitiesQuery);
  if (me.data === undefined || !capabilities.data) {
    const error = me.error ?? capabilities.error;
    return error ? <CrashPage error={error} /> : <Loading label="Loading" fill />;
  }
  return me.data ? <Outlet /> : <SignInPage capabilities={capabilities.data} />;
}
