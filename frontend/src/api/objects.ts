// Requests that add or delete one object of a plan. Most edits go in a batch instead.
import { api, byId, readWritten } from './client';
import type { NewObject } from './types';

export const createObject = (gardenId: number, object: NewObject) =>
  readWritten(api.POST('/api/v1/gardens/{id}/objects', { ...byId(gardenId), body: object }));

export const deleteObject = (id: number) =>
  readWritten(api.DELETE('/api/v1/objects/{id}', byId(id)));
