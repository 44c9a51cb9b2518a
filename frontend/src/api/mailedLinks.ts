// Requests that have a link sent by email, and those that use one.
import { queryClient, queryKeys } from './cache';
import { api, readBody } from './client';

export const sendConfirmationLink = () => readBody(api.POST('/api/v1/me/email/send-confirmation'));

export async function confirmEmail(token: string) {
  const me = await readBody(api.POST('/api/v1/me/email/confirm', { body: { token } }));
  // A request that is under way may still answer that the address is not confirmed.
  await queryClient.cancelQueries({ queryKey: queryKeys.me });
  queryClient.setQueryData(queryKeys.me, me);
  return me;
}

export const sendResetLink = (email: string) =>
  readBody(api.POST('/api/v1/auth/forgot-password', { body: { email } }));

export const resetPassword = (reset: { token: string; newPassword: string }) =>
  readBody(api.POST('/api/v1/auth/reset-password', { body: reset }));

export const unsubscribe = (token: string) =>
  readBody(api.POST('/api/v1/reminders/unsubscribe', { body: { token } }));
