// Requests for signing in through an OpenID Connect provider, and for linking that identity to an
// account.
import { queryOptions } from '@tanstack/react-query';
import { pageForServer, serverUrl } from './base';
import { queryClient, queryKeys } from './cache';
import { api, readBody } from './client';

/** Where to send the browser to sign in through the identity provider, and come back to `page`. */
export function providerUrl({ page, invite }: { page: string; invite?: string }) {
  const query = new URLSearchParams({ returnTo: pageForServer(page) });
  if (invite) query.set('invite', invite);
  return `${serverUrl}/api/v1/auth/oidc/login?${query}`;
}

/** Leaves for the provider. With `signInAgain`, it asks who they are even if it knows someone. */
export async function startLink(query: { signInAgain: boolean }) {
  const { url } = await readBody(api.POST('/api/v1/auth/oidc/link', { params: { query } }));
  location.assign(url);
}

/** Who has come back from the provider. */
export const pendingIdentityQuery = queryOptions({
  queryKey: queryKeys.pendingIdentity,
  queryFn: () => readBody(api.GET('/api/v1/auth/oidc/pending')),
  // Asked once, so that the name doesn't change under someone who is about to confirm it.
  staleTime: Number.POSITIVE_INFINITY,
  gcTime: 0,
});

export const discardPendingIdentity = () => readBody(api.DELETE('/api/v1/auth/oidc/pending'));

export async function confirmLink(id: number) {
  const me = await readBody(api.POST('/api/v1/auth/oidc/link/confirm', { body: { id } }));
  queryClient.setQueryData(queryKeys.me, me);
}

export async function unlinkIdentity(currentPassword: string) {
  const me = await readBody(api.POST('/api/v1/auth/oidc/unlink', { body: { currentPassword } }));
  queryClient.setQueryData(queryKeys.me, me);
}

/** Ends a first sign-in with a new account, and goes where it was headed. */
export async function registerPendingIdentity(id: number) {
  const { url } = await readBody(api.POST('/api/v1/auth/oidc/pending/register', { body: { id } }));
  location.replace(url);
}

/** Ends a first sign-in in the account that has this password, and goes where it was headed. */
export async function linkPendingIdentity(answer: { id: number; email: string; password: string }) {
  const { url } = await readBody(api.POST('/api/v1/auth/oidc/pending/link', { body: answer }));
  location.replace(url);
}
