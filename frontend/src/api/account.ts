// Requests about the signed-in user: who they are, signing in and out, their settings and their API
// tokens.
import { queryOptions, skipToken } from '@tanstack/react-query';
import { noticeSignOut, queryClient, queryKeys } from './cache';
import { api, byId, readBody } from './client';
import { hasStatus } from './errors';
import type { User } from './types';
import { setWindowUser, windowUserId } from './windowUser';

export const capabilitiesQuery = queryOptions({
  queryKey: queryKeys.capabilities,
  queryFn: () => readBody(api.GET('/api/v1/capabilities')),
  staleTime: 60_000,
});

async function signedInUser(signal: AbortSignal) {
  try {
    return await readBody(api.GET('/api/v1/me', { signal }));
  } catch (error) {
    if (!hasStatus(error, 401)) throw error;
    noticeSignOut(error);
    return null;
  }
}

/** This window's user. Null when nobody is signed in, or when someone else is. */
export const meQuery = queryOptions({
  queryKey: queryKeys.me,
  queryFn: async ({ signal }): Promise<User | null> => {
    const user = await signedInUser(signal);
    const isOther = user !== null && windowUserId() !== null && user.id !== windowUserId();
    queryClient.setQueryData(queryKeys.otherAccount, isOther ? user : null);
    if (user === null || isOther) return null;

    // This window was signed out, and its user has since signed in from another.
    if (queryClient.getQueryData(queryKeys.me) === null) forgetAccount();
    if (windowUserId() === null) setWindowUser(user.id);
    return user;
  },
  staleTime: 60_000,
  refetchOnWindowFocus: 'always',
});

/** Someone else who has signed in from another window, as `meQuery` found. */
export const otherAccountQuery = queryOptions<User | null>({
  queryKey: queryKeys.otherAccount,
  queryFn: skipToken,
});

/** Drops all that the cache holds of the last user, and keeps only what signing in needs. */
function forgetAccount() {
  const keptKeys = [
    queryKeys.me,
    queryKeys.otherAccount,
    queryKeys.capabilities,
    queryKeys.invitationPreview,
  ];
  const keptNames = new Set<unknown>(keptKeys.map((key) => key[0]));
  queryClient.removeQueries({ predicate: (query) => !keptNames.has(query.queryKey[0]) });
}

export async function switchAccount(user: User | null) {
  // A request that is still under way would answer with the previous user.
  await queryClient.cancelQueries({ queryKey: queryKeys.me });
  setWindowUser(user?.id ?? null);
  forgetAccount();
  queryClient.setQueryData(queryKeys.otherAccount, null);
  queryClient.setQueryData(queryKeys.me, user);
  void queryClient.invalidateQueries({ queryKey: queryKeys.capabilities });
}

/** For when another window has signed this one's user out. */
export function noticeSignOutElsewhere() {
  void queryClient.cancelQueries({ queryKey: queryKeys.me });
  forgetAccount();
  queryClient.setQueryData(queryKeys.loginEnded, true);
  queryClient.setQueryData(queryKeys.me, null);
}

export async function signIn(credentials: { email: string; password: string }) {
  const user = await readBody(api.POST('/api/v1/auth/login', { body: credentials }));
  await switchAccount(user);
}

export async function register(account: {
  email: string;
  password: string;
  displayName: string;
  invite?: string;
}) {
  const user = await readBody(api.POST('/api/v1/auth/register', { body: account }));
  await switchAccount(user);
}

/** Resolves to the identity provider's own page for signing out, if the login came through one. */
async function endLogin(path: '/api/v1/auth/logout' | '/api/v1/auth/logout-everywhere') {
  const answer = api.POST(path);
  await readBody(answer);
  return (await answer).response.headers.get('Provider-Sign-Out');
}

// These three end the login. Each is for `signOutBy`, which sees to this device.
export const signOut = () => endLogin('/api/v1/auth/logout');
export const signOutEverywhere = () => endLogin('/api/v1/auth/logout-everywhere');
export const deleteAccount = () => readBody(api.DELETE('/api/v1/me'));

export const changePassword = (change: { currentPassword: string; newPassword: string }) =>
  readBody(api.POST('/api/v1/me/password', { body: change }));

export async function changeEmail(change: { email: string; currentPassword?: string }) {
  const me = await readBody(api.POST('/api/v1/me/email', { body: change }));
  queryClient.setQueryData(queryKeys.me, me);
}

export async function changeDisplayName(displayName: string) {
  const me = await readBody(api.PATCH('/api/v1/me', { body: { displayName } }));
  queryClient.setQueryData(queryKeys.me, me);
}

export async function switchGoalLoop(goalLoop: boolean) {
  const me = await readBody(api.PATCH('/api/v1/me', { body: { goalLoop } }));
  queryClient.setQueryData(queryKeys.me, me);
}

export const tokensQuery = queryOptions({
  queryKey: queryKeys.tokens,
  queryFn: async () => (await readBody(api.GET('/api/v1/tokens'))).items,
});

export const createToken = (token: { name: string; readOnly: boolean }) =>
  readBody(api.POST('/api/v1/tokens', { body: token }));

export const revokeToken = (id: number) => readBody(api.DELETE('/api/v1/tokens/{id}', byId(id)));
