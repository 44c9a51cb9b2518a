// The cache of what the server has answered: the keys that answers are kept under, and how to
// refresh them.
import {
  hashKey,
  MutationCache,
  notifyManager,
  QueryCache,
  QueryClient,
  type QueryKey,
} from '@tanstack/react-query';
import { ApiError, hasStatus } from './errors';
import { isOutOfReach } from './reach';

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
  ntfy: ['ntfy'],
  reminders: (gardenId: number) => ['reminders', gardenId],
  gardens: ['gardens'],
  plants: ['plants'],
  seeds: ['seeds'],
  towns: ['towns'],
  climate: (gardenId: number) => ['climate', gardenId],
  /** The prefix of every garden's `garden`. */
  everyGarden: ['garden'],
  /** The prefix of everything that a change to the garden makes stale. */
  garden: (id: number) => ['garden', id],
  conversation: (gardenId: number) => ['conversation', gardenId],
  /** The prefix of every garden's goal loop. */
  goalLoops: ['goal-loop'],
  goalLoop: (gardenId: number) => ['goal-loop', gardenId],
} as const;

/** A 401 on any request means that the login has ended, so the app asks for a sign-in. */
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
      retry: (failures, error) => {
        const isRefusal = error instanceof ApiError && error.status < 500;
        return !isRefusal && !isOutOfReach() && failures < 2;
      },
    },
    mutations: { networkMode: 'always' },
  },
});

/** Calls `listener` each time that the query with exactly this key gets its data. Returns a way to stop. */
export function onAnswer(queryKey: QueryKey, listener: () => void): () => void {
  const hash = hashKey(queryKey);
  return queryClient.getQueryCache().subscribe((event) => {
    const isAnswer = event.type === 'updated' && event.action.type === 'success';
    if (isAnswer && event.query.queryHash === hash) listener();
  });
}

const newestRefresh = new Map<string, Promise<void>>();

async function refetch(queryKey: QueryKey) {
  // A request that is under way may have been answered before the change.
  await queryClient.cancelQueries({ queryKey });
  await queryClient.invalidateQueries({ queryKey });
  // Components are told of new data on a timer. Without this wait, a caller would stop showing its
  // pending edit before the plan had it, and the edit would flicker.
  await new Promise<void>((resolve) => notifyManager.schedule(resolve));
}

/**
 * Fetches again everything under a key, and resolves once components have the fresh data. A later
 * refresh cancels this one's requests, so then this waits for the later one too.
 */
export async function refresh(queryKey: QueryKey): Promise<void> {
  const key = JSON.stringify(queryKey);
  newestRefresh.set(key, refetch(queryKey));
  let awaited: Promise<void> | undefined;
  while (awaited !== newestRefresh.get(key)) {
    awaited = newestRefresh.get(key);
    await awaited;
  }
}
