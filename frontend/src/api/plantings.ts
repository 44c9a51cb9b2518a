// Requests that fill a bed with a plant or clear it. The server lays the plants out.
import { api, byId, readWritten } from './client';
import type { ClearRequest, FillRequest } from './types';

/** Fills the free ground, or with `replace` clears the region first. */
export function fillObject(id: number, request: FillRequest, replace: boolean) {
  const path = replace ? '/api/v1/objects/{id}/replant' : '/api/v1/objects/{id}/fill';
  return readWritten(api.POST(path, { ...byId(id), body: request }));
}

export const clearObject = (id: number, request: ClearRequest) =>
  readWritten(api.POST('/api/v1/objects/{id}/clear', { ...byId(id), body: request }));
