import {
  MutationCache,
  notifyManager,
  QueryCache,
  QueryClient,
  type QueryKey,
} from '@tanstack/react-query';
import { ApiError, hasStatus } from './errors';

export const queryKeys = {
  me: ['me'],
  capabilities: ['capabilities'],
  /** True once a login has ended other than by signing out in this tab. */
  loginEnded: ['login-ended'],
  /** Who is signed in now, if that is not the user that this window was opened for. */
  otherAccount: ['other-account'],
  pendingIdentity: ['pending-identity'],
  invitationPreview: ['invitation-preview'],
  users: ['users'],
  /** The prefix of a garden's members, invitations and public link. */
  sharing: (gardenId: number) => ['sharing', gardenId],
  members: (gardenId: number) => ['sharing', gardenId, 'members'],
  /** Those to a garden, or with null to the server. */
  invitations: (gardenId: number | null) => ['sharing', gardenId, 'invitations'],
  publicLink: (gardenId: number) => ['sharing', gardenId, 'public-link'],
  publicPlan: (token: string) => ['public-plan', token],
  tokens: ['tokens'],
  gardens: ['gardens'],
  plants: ['plants'],
  seeds: ['seeds'],
  /** The prefix of everything that a change to the garden makes stale. */
  garden: (id: number) => ['garden', id],
  conversation: (gardenId: number) => ['conversation', gardenId],
  goalLoop: (gardenId: number) => ['goal-loop', gardenId],
} as const;

export function noticeSignOut(error: unknown) {
  if (!hasStatus(error, 401)) return;
  if (queryClient.getQueryData(queryKeys.me)) queryClient.setQueryData(queryKeys.loginEnded, true);
  queryClient.setQueryData(queryKeys.me, null);
}

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeSignOut }),
  mutationCache: new MutationCache({ onError: noticeSignOut }),
  defaultOptions: {
    // "always", since a server on the local network is reachable while the browser is "offline".
    queries: {
      networkMode: 'always',
      retry: (failures, error) =>
        failures < 2 && !(error instanceof ApiError && error.status < 500),
    },
    mutations: { networkMode: 'always' },
  },
});

const newestRefresh = new Map<string, Promise<void>>();

/**
 * Refetches, dropping any request under way: it may have been answered before the change. If a
 * later refresh drops this one's in turn, it settles with that one, so its caller sees fresh data.
 */
export async function refresh(queryKey: QueryKey): Promise<void> {
  const key = JSON.stringify(queryKey);
  async function refetch() {
    await queryClient.invalidateQueries({ queryKey });
    // Components hear of it on a timer. Until then, an edit that was taken off would show as undone.
    await new Promise<void>((told) => notifyManager.schedule(told));
  }
  newestRefresh.set(key, queryClient.cancelQueries({ queryKey }).then(refetch));
  let awaited: Promise<void> | undefined;
  while (awaited !== newestRefresh.get(key)) {
    awaited = newestRefresh.get(key);
    await awaited;
  }
}
