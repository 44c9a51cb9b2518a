// Waits to learn who is signed in and how the server lets people in, and then shows its children.
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { capabilitiesQuery, meQuery, otherAccountQuery } from '../../api/account';
import type { Capabilities, User } from '../../api/types';
import { watchForUserChange } from '../../api/windowUser';
import { CrashPage } from '../../features/shell/ProblemPages';
import { Loading } from '../../ui/Loading';
import { OtherAccountPage } from './OtherAccountPage';

export interface Visit {
  /** Null when nobody is signed in. */
  me: User | null;
  capabilities: Capabilities;
}

export function Visitor({ children }: { children: (visit: Visit) => ReactNode }) {
  const me = useQuery(meQuery);
  const capabilities = useQuery(capabilitiesQuery);
  const otherAccount = useQuery(otherAccountQuery).data;
  useEffect(watchForUserChange, []);

  if (otherAccount) return <OtherAccountPage user={otherAccount} />;
  if (me.data === undefined || !capabilities.data) {
    const error = me.error ?? capabilities.error;
    return error ? <CrashPage error={error} /> : <Loading label="Loading" fill />;
  }
  return children({ me: me.data, capabilities: capabilities.data });
}
