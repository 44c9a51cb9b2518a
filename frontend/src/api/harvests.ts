import { infiniteQueryOptions, queryOptions } from '@tanstack/react-query';
import { keys } from './cache';
import { api, body, byId, written } from './client';
import type { components } from './schema.gen';

export type Harvest = components['schemas']['HarvestView'];
type NewHarvest = components['schemas']['NewHarvest'];
type HarvestUpdate = components['schemas']['HarvestPatch'];
export type Total = components['schemas']['HarvestTotal'];

export interface HarvestFilter {
  from?: string;
  to?: string;
  objectId?: number;
  plantId?: number;
}

const PAGE = 25;

export const harvestsQuery = (id: number, filter: HarvestFilter) =>
  infiniteQueryOptions({
    queryKey: [...keys.garden(id), 'harvests', filter],
    initialPageParam: undefined as string | undefined,
    queryFn: ({ pageParam: cursor, signal }) => {
      const params = { path: { id }, query: { ...filter, cursor, limit: PAGE } };
      return body(api.GET('/api/v1/gardens/{id}/harvests', { params, signal }));
    },
    getNextPageParam: (page) => page.next,
  });

export const harvestTotalsQuery = (id: number, query: HarvestFilter) =>
  queryOptions({
    queryKey: [...keys.garden(id), 'harvest-totals', query],
    queryFn: ({ signal }) =>
      body(
        api.GET('/api/v1/gardens/{id}/harvest-totals', { params: { path: { id }, query }, signal }),
      ),
  });

export const logHarvest = (gardenId: number, harvest: NewHarvest) =>
  written(api.POST('/api/v1/gardens/{id}/harvests', { ...byId(gardenId), body: harvest }));

export const updateHarvest = (id: number, update: HarvestUpdate) =>
  written(api.PATCH('/api/v1/harvests/{id}', { ...byId(id), body: update }));

export const deleteHarvest = (id: number) => written(api.DELETE('/api/v1/harvests/{id}', byId(id)));
