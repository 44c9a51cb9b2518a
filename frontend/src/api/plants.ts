// Requests that search the catalog of plants, and that edit the user's own plants.
import { queryOptions } from '@tanstack/react-query';
import { queryKeys } from './cache';
import { api, byId, readBody } from './client';
import type { components } from './schema.gen';

type NewPlant = components['schemas']['NewPlant'];
type PlantUpdate = components['schemas']['PlantPatch'];

/** With a garden, other members' plants that it uses are found too. */
export const catalogQuery = (q = '', gardenId?: number) =>
  queryOptions({
    queryKey: [...queryKeys.plants, { q, gardenId }],
    queryFn: async ({ signal }) => {
      const params = { query: { q: q || undefined, gardenId } };
      return (await readBody(api.GET('/api/v1/plants', { params, signal }))).items;
    },
  });

export const createPlant = (plant: NewPlant) =>
  readBody(api.POST('/api/v1/plants', { body: plant }));

export const updatePlant = (id: number, update: PlantUpdate) =>
  readBody(api.PATCH('/api/v1/plants/{id}', { ...byId(id), body: update }));

export const deletePlant = (id: number) => readBody(api.DELETE('/api/v1/plants/{id}', byId(id)));
