import { queryOptions } from '@tanstack/react-query';
import { pageForServer, serverUrl } from './base';
import { keys, noticeSignOut, queryClient } from './cache';
import { api, body, byId } from './client';
import { hasStatus } from './errors';
import type { User } from './types';

export const capabilitiesQuery = queryOptions({
  queryKey: keys.capabilities,
  queryFn: () => body(api.GET('/api/v1/capabilities')),
  staleTime: 60_000,
});

/** Null when nobody is signed in. */
export const meQuery = queryOptions({
  queryKey: keys.me,
  queryFn: async (): Promise<User | null> => {
    const user = await body(api.GET('/api/v1/me')).catch((error: unknown) => {
      if (!hasStatus(error, 401)) throw error;
      noticeSignOut(error);
      return null;
    });
    // Someone may have signed in from another tab. An open page holds drafts as well as data.
    const known = queryClient.getQueryData<User | null>(keys.me);
    if (user && known === null) forgetAccount();
    if (user && known && known.id !== user.id) location.reload();
    return user;
  },
  staleTime: 60_000,
  refetchOnWindowFocus: 'always',
});

function forgetAccount() {
  const kept: unknown[] = [keys.me[0], keys.capabilities[0], keys.invitationPreview[0]];
  queryClient.removeQueries({ predicate: (query) => !kept.includes(query.queryKey[0]) });
}

function switchAccount(user: User | null) {
  forgetAccount();
  queryClient.setQueryData(keys.me, user);
  void queryClient.invalidateQueries({ queryKey: keys.capabilities });
}

export async function signIn(credentials: { email: string; password: string }) {
  switchAccount(await body(api.POST('/api/v1/auth/login', { body: credentials })));
}

export async function register(account: {
  email: string;
  password: string;
  displayName: string;
  invite?: string;
}) {
  switchAccount(await body(api.POST('/api/v1/auth/register', { body: account })));
}

export async function signOut() {
  await body(api.POST('/api/v1/auth/logout'));
  switchAccount(null);
}

export async function signOutEverywhere() {
  await body(api.POST('/api/v1/auth/logout-everywhere'));
  switchAccount(null);
}

export async function deleteAccount() {
  await body(api.DELETE('/api/v1/me'));
  switchAccount(null);
}

export const changePassword = (change: { currentPassword: string; newPassword: string }) =>
  body(api.POST('/api/v1/me/password', { body: change }));

/** Where to send the browser to sign in through the identity provider, and come back to `page`. */
export function providerUrl({ page, invite }: { page: string; invite?: string }) {
  const query = new URLSearchParams({ returnTo: pageForServer(page), ...(invite && { invite }) });
  return `${serverUrl}/api/v1/auth/oidc/login?${query}`;
}

export async function linkIdentity() {
  location.assign((await body(api.POST('/api/v1/auth/oidc/link'))).url);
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
