import { infiniteQueryOptions } from '@tanstack/react-query';
import { keys } from './cache';
import { api, body, byId, written } from './client';
import type { components } from './schema.gen';

export type JournalEntry = components['schemas']['JournalEntry'];
export type EntryFields = components['schemas']['JournalEntryPatch'];

export const journalQuery = (
  id: number,
  filter: { q?: string; objectId?: number; limit: number },
) =>
  infiniteQueryOptions({
    queryKey: [...keys.garden(id), 'journal', filter],
    initialPageParam: undefined as string | undefined,
    queryFn: ({ pageParam: cursor, signal }) => {
      const params = { path: { id }, query: { ...filter, cursor } };
      return body(api.GET('/api/v1/gardens/{id}/journal', { params, signal }));
    },
    getNextPageParam: (page) => page.next,
  });

export const createEntry = (gardenId: number, entry: EntryFields) =>
  written(api.POST('/api/v1/gardens/{id}/journal', { ...byId(gardenId), body: entry }));

export const updateEntry = (id: number, update: EntryFields) =>
  written(api.PATCH('/api/v1/journal/{id}', { ...byId(id), body: update }));

export const deleteEntry = (id: number) => written(api.DELETE('/api/v1/journal/{id}', byId(id)));
