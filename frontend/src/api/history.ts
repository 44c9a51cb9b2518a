// Requests that read a garden's history, and that undo, redo or revert its change sets.
import { infiniteQueryOptions, queryOptions } from '@tanstack/react-query';
import { queryKeys } from './cache';
import { api, byGardenId, byId, readBody } from './client';
import type { OnConflict } from './types';

export const historyQuery = (id: number) =>
  infiniteQueryOptions({
    queryKey: [...queryKeys.garden(id), 'history'],
    initialPageParam: undefined as string | undefined,
    queryFn: ({ pageParam: cursor, signal }) => {
      const params = { path: { id }, query: { cursor } };
      return readBody(api.GET('/api/v1/gardens/{id}/history', { params, signal }));
    },
    getNextPageParam: (page) => page.next,
  });

export const getChangeSet = (id: number, signal?: AbortSignal) =>
  readBody(api.GET('/api/v1/change-sets/{id}', { ...byId(id), signal }));

export const changeSetQuery = (gardenId: number, id: number) =>
  queryOptions({
    queryKey: [...queryKeys.garden(gardenId), 'change-set', id],
    queryFn: ({ signal }) => getChangeSet(id, signal),
    refetchOnWindowFocus: false,
  });

/**
 * A change set to revert, by id; an undone one to bring back; the next step of the user's own undo
 * or redo stack; or their goal loop.
 */
export type RevertTarget = number | { redo: number } | 'undo' | 'redo' | 'goalLoop';

export const isRedo = (target: RevertTarget) => target === 'redo' || typeof target === 'object';

export function revert(gardenId: number, target: RevertTarget, onConflict: OnConflict) {
  const options = { body: { onConflict } };
  if (typeof target === 'number') {
    return readBody(api.POST('/api/v1/change-sets/{id}/revert', { ...byId(target), ...options }));
  }
  if (typeof target === 'object') {
    return readBody(
      api.POST('/api/v1/change-sets/{id}/redo', { ...byId(target.redo), ...options }),
    );
  }
  if (target === 'goalLoop') {
    return readBody(
      api.POST('/api/v1/agent/goal-loops/{gardenId}/revert', {
        ...byGardenId(gardenId),
        ...options,
      }),
    );
  }
  return readBody(api.POST(`/api/v1/gardens/{id}/${target}`, { ...byId(gardenId), ...options }));
}
