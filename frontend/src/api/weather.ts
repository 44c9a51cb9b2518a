// The request for a garden's forecast, and its types.
import { queryOptions } from '@tanstack/react-query';
import { queryKeys } from './cache';
import { api, byId, readBody } from './client';
import { askAndKeep } from './keptAnswers';
import type { components } from './schema.gen';

type Schemas = components['schemas'];

export type AlertKind = Schemas['AlertKind'];
export type Sky = Schemas['Sky'];
export type TaskWarning = Schemas['TaskWarning'];
export type Weather = Schemas['Weather'];
export type WeatherAlert = Schemas['WeatherAlert'];
export type WeatherDay = Schemas['WeatherDay'];

/** Its alerts name plantings, so any change to the garden makes it stale. */
export const weatherQuery = (id: number) =>
  queryOptions({
    queryKey: [...queryKeys.garden(id), 'weather'],
    queryFn: ({ queryKey, signal }): Promise<Weather> =>
      askAndKeep(queryKey, [id, 'weather'], () =>
        readBody(api.GET('/api/v1/gardens/{id}/weather', { ...byId(id), signal })),
      ),
    staleTime: 60_000,
  });
