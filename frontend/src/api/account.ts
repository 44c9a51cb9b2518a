import { queryOptions, skipToken } from '@tanstack/react-query';
import { keys, noticeSignOut, queryClient } from './cache';
import { api, body, byId } from './client';
import { hasStatus } from './errors';
import type { User } from './types';
import { setWindowUser, windowUserId } from './windowUser';

export const capabilitiesQuery = queryOptions({
  queryKey: keys.capabilities,
  queryFn: () => body(api.GET('/api/v1/capabilities')),
  staleTime: 60_000,
});

async function signedInUser(signal: AbortSignal) {
  try {
    return await body(api.GET('/api/v1/me', { signal }));
  } catch (error) {
    if (!hasStatus(error, 401)) throw error;
    noticeSignOut(error);
    return null;
  }
}

/** This window's user. Null when nobody is signed in, or when someone else is. */
export const meQuery = queryOptions({
  queryKey: keys.me,
  queryFn: async ({ signal }): Promise<User | null> => {
    const user = await signedInUser(signal);
    const isOther = user !== null && windowUserId() !== null && user.id !== windowUserId();
    queryClient.setQueryData(keys.otherAccount, isOther ? user : null);
    if (user === null || isOther) return null;

    // They have signed in from another window.
    if (queryClient.getQueryData(keys.me) === null) forgetAccount();
    if (windowUserId() === null) setWindowUser(user.id);
    return user;
  },
  staleTime: 60_000,
  refetchOnWindowFocus: 'always',
});

/** Someone else who has signed in from another window, as `meQuery` found. */
export const otherAccountQuery = queryOptions<User | null>({
  queryKey: keys.otherAccount,
  queryFn: skipToken,
});

function forgetAccount() {
  const kept = [keys.me, keys.otherAccount, keys.capabilities, keys.invitationPreview];
  queryClient.removeQueries({
    predicate: (query) => kept.every(([name]) => name !== query.queryKey[0]),
  });
}

async function switchAccount(user: User | null) {
  // An answer that is on its way is about the login before.
  await queryClient.cancelQueries({ queryKey: keys.me });
  setWindowUser(user?.id ?? null);
  forgetAccount();
  queryClient.setQueryData(keys.otherAccount, null);
  queryClient.setQueryData(keys.me, user);
  void queryClient.invalidateQueries({ queryKey: keys.capabilities });
}

export async function signIn(credentials: { email: string; password: string }) {
  await switchAccount(await body(api.POST('/api/v1/auth/login', { body: credentials })));
}

export async function register(account: {
  email: string;
  password: string;
  displayName: string;
  invite?: string;
}) {
  await switchAccount(await body(api.POST('/api/v1/auth/register', { body: account })));
}

export async function signOut() {
  await body(api.POST('/api/v1/auth/logout'));
  await switchAccount(null);
}

export async function signOutEverywhere() {
  await body(api.POST('/api/v1/auth/logout-everywhere'));
  await switchAccount(null);
}

export async function deleteAccount() {
  await body(api.DELETE('/api/v1/me'));
  await switchAccount(null);
}

export const changePassword = (change: { currentPassword: string; newPassword: string }) =>
  body(api.POST('/api/v1/me/password', { body: change }));

export async function changeEmail(change: { email: string; currentPassword?: string }) {
  queryClient.setQueryData(keys.me, await body(api.POST('/api/v1/me/email', { body: change })));
}

export async function rename(displayName: string) {
  queryClient.setQueryData(keys.me, await body(api.PATCH('/api/v1/me', { body: { displayName } })));
}

export async function switchGoalLoop(goalLoop: boolean) {
  queryClient.setQueryData(keys.me, await body(api.PATCH('/api/v1/me', { body: { goalLoop } })));
}

export const tokensQuery = queryOptions({
  queryKey: keys.tokens,
  queryFn: async () => (await body(api.GET('/api/v1/tokens'))).items,
});

export const createToken = (token: { name: string; readOnly: boolean }) =>
  body(api.POST('/api/v1/tokens', { body: token }));

export const revokeToken = (id: number) => body(api.DELETE('/api/v1/tokens/{id}', byId(id)));
