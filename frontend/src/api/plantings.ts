import { api, byId, written } from './client';
import type { ClearRequest, FillRequest } from './types';

/** Fills the free ground, or with `replace` clears the region first. */
export function fillObject(id: number, request: FillRequest, replace: boolean) {
  const path = replace ? '/api/v1/objects/{id}/replant' : '/api/v1/objects/{id}/fill';
  return written(api.POST(path, { ...byId(id), body: request }));
}

export const clearObject = (id: number, request: ClearRequest) =>
  written(api.POST('/api/v1/objects/{id}/clear', { ...byId(id), body: request }));
