// Requests for the hours of sun on a garden, and its shadows at a time of day.
import { keepPreviousData, queryOptions } from '@tanstack/react-query';
import { queryKeys } from './cache';
import { api, readBody } from './client';
import type { components } from './schema.gen';

type Schemas = components['schemas'];

export type Shadows = Schemas['Shadows'];
export type SunMap = Schemas['SunMap'];
export type SunPosition = Schemas['SunPosition'];

// Only a change to the garden alters these answers. While a slider moves, the last one stays shown.
const SUN_CACHING = {
  staleTime: Number.POSITIVE_INFINITY,
  gcTime: 60_000,
  placeholderData: keepPreviousData,
};

export const sunQuery = (id: number, date: string) =>
  queryOptions({
    ...SUN_CACHING,
    queryKey: [...queryKeys.garden(id), 'sun', date],
    queryFn: ({ signal }) => {
      const params = { path: { id }, query: { date } };
      return readBody(api.GET('/api/v1/gardens/{id}/sun', { params, signal }));
    },
  });

export const shadowsQuery = (id: number, query: { date: string; time: string }) =>
  queryOptions({
    ...SUN_CACHING,
    queryKey: [...queryKeys.garden(id), 'shadows', query],
    queryFn: ({ signal }) => {
      const params = { path: { id }, query };
      return readBody(api.GET('/api/v1/gardens/{id}/shadows', { params, signal }));
    },
  });
