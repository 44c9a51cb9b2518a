// Requests that read and write a garden's journal.
import { infiniteQueryOptions } from '@tanstack/react-query';
import { queryKeys } from './cache';
import { api, byId, readBody, readWritten } from './client';
import type { components } from './schema.gen';

export type JournalEntry = components['schemas']['JournalEntry'];
export type EntryFields = components['schemas']['JournalEntryPatch'];

export const journalQuery = (
  id: number,
  filter: { q?: string; objectId?: number; limit: number },
) =>
  infiniteQueryOptions({
    queryKey: [...queryKeys.garden(id), 'journal', filter],
    initialPageParam: undefined as string | undefined,
    queryFn: ({ pageParam: cursor, signal }) => {
      const params = { path: { id }, query: { ...filter, cursor } };
      return readBody(api.GET('/api/v1/gardens/{id}/journal', { params, signal }));
    },
    getNextPageParam: (page) => page.next,
  });

export const createEntry = (gardenId: number, entry: EntryFields) =>
  readWritten(api.POST('/api/v1/gardens/{id}/journal', { ...byId(gardenId), body: entry }));

export const updateEntry = (id: number, update: EntryFields) =>
  readWritten(api.PATCH('/api/v1/journal/{id}', { ...byId(id), body: update }));

export const deleteEntry = (id: number) =>
  readWritten(api.DELETE('/api/v1/journal/{id}', byId(id)));
