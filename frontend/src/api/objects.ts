import { api, byId, written } from './client';
import type { NewObject } from './types';

export const createObject = (gardenId: number, object: NewObject) =>
  written(api.POST('/api/v1/gardens/{id}/objects', { ...byId(gardenId), body: object }));

export const deleteObject = (id: number) => written(api.DELETE('/api/v1/objects/{id}', byId(id)));
