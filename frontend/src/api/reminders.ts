// Requests about the user's reminders for a garden, and the channels by which they arrive.
import { queryOptions } from '@tanstack/react-query';
import { queryClient, queryKeys, refresh } from './cache';
import { api, byId, readBody } from './client';
import type { components } from './schema.gen';

type Schemas = components['schemas'];

export type Channel = Schemas['Channel'];
export type Reminders = Schemas['Reminders'];
export type RemindersUpdate = Schemas['RemindersPatch'];
export type Weekday = Schemas['Weekday'];

export const remindersQuery = (id: number) =>
  queryOptions({
    queryKey: queryKeys.reminders(id),
    queryFn: () => readBody(api.GET('/api/v1/gardens/{id}/reminders', byId(id))),
  });

export async function changeReminders(id: number, body: RemindersUpdate) {
  const saved = await readBody(api.PATCH('/api/v1/gardens/{id}/reminders', { ...byId(id), body }));
  await queryClient.cancelQueries({ queryKey: queryKeys.reminders(id) });
  queryClient.setQueryData(queryKeys.reminders(id), saved);
  // Switching ntfy on gives the user a topic if they had none.
  if (body.ntfy) await refresh(queryKeys.ntfy);
}

export const ntfyQuery = queryOptions({
  queryKey: queryKeys.ntfy,
  queryFn: () => readBody(api.GET('/api/v1/me/ntfy')),
});

export async function renewNtfyTopic() {
  queryClient.setQueryData(queryKeys.ntfy, await readBody(api.POST('/api/v1/me/ntfy')));
}

export const sendTestMessage = (channel: Channel) =>
  readBody(api.POST('/api/v1/me/test-message', { body: { channel } }));
