// Requests that log, list and total a garden's harvests.
import { infiniteQueryOptions, queryOptions } from '@tanstack/react-query';
import { queryKeys } from './cache';
import { api, byId, readBody, readWritten } from './client';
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

const PAGE_SIZE = 25;

export const harvestsQuery = (id: number, filter: HarvestFilter) =>
  infiniteQueryOptions({
    queryKey: [...queryKeys.garden(id), 'harvests', filter],
    initialPageParam: undefined as string | undefined,
    queryFn: ({ pageParam: cursor, signal }) => {
      const params = { path: { id }, query: { ...filter, cursor, limit: PAGE_SIZE } };
      return readBody(api.GET('/api/v1/gardens/{id}/harvests', { params, signal }));
    },
    getNextPageParam: (page) => page.next,
  });

export const harvestTotalsQuery = (id: number, query: HarvestFilter) =>
  queryOptions({
    queryKey: [...queryKeys.garden(id), 'harvest-totals', query],
    queryFn: ({ signal }) =>
      readBody(
        api.GET('/api/v1/gardens/{id}/harvest-totals', { params: { path: { id }, query }, signal }),
      ),
  });

export const logHarvest = (gardenId: number, harvest: NewHarvest) =>
  readWritten(api.POST('/api/v1/gardens/{id}/harvests', { ...byId(gardenId), body: harvest }));

export const updateHarvest = (id: number, update: HarvestUpdate) =>
  readWritten(api.PATCH('/api/v1/harvests/{id}', { ...byId(id), body: update }));

export const deleteHarvest = (id: number) =>
  readWritten(api.DELETE('/api/v1/harvests/{id}', byId(id)));
