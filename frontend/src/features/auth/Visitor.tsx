import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { capabilitiesQuery, meQuery } from '../../api/account';
import type { Capabilities, User } from '../../api/types';
import { Loading } from '../../ui/Loading';
import { CrashPage } from '../shell/ProblemPages';

export interface Visit {
  /** Null when nobody is signed in. */
  me: User | null;
  capabilities: Capabilities;
}

/** Waits to learn who is here, and how the server lets people in. */
export function Visitor({ children }: { children: (visit: Visit) => ReactNode }) {
  const me = useQuery(meQuery);
  const capabilities = useQuery(capabilitiesQuery);
  if (me.data === undefined || !capabilities.data) {
    const error = me.error ?? capabilities.error;
    return error ? <CrashPage error={error} /> : <Loading label="Loading" fill />;
  }
  return children({ me: me.data, capabilities: capabilities.data });
}
