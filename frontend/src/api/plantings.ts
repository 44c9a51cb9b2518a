import { queryOptions } from '@tanstack/react-query';
import { keys } from './cache';
import { api, body, byId, written } from './client';
import type { ClearRequest, FillRequest } from './types';

export const plantsQuery = (q: string) =>
  queryOptions({
    queryKey: [...keys.plants, q],
    queryFn: async ({ signal }) => {
      const params = { query: q ? { q } : {} };
      return (await body(api.GET('/api/v1/plants', { params, signal }))).items;
    },
  });

/** Fills the free ground, or with `replace` clears the region first. */
export function fillObject(id: number, request: FillRequest, replace: boolean) {
  const path = replace ? '/api/v1/objects/{id}/replant' : '/api/v1/objects/{id}/fill';
  return written(api.POST(path, { ...byId(id), body: request }));
}

export const clearObject = (id: number, request: ClearRequest) =>
  written(api.POST('/api/v1/objects/{id}/clear', { ...byId(id), body: request }));
