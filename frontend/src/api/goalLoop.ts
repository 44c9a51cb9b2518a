import { queryOptions } from '@tanstack/react-query';
import { queryKeys } from './cache';
import { api, byGardenId, readBody } from './client';
import { hasStatus } from './errors';
import type { LoopAction } from './types';

/** Null when the user has no loop in this garden. */
export const goalLoopQuery = (gardenId: number) =>
  queryOptions({
    queryKey: queryKeys.goalLoop(gardenId),
    queryFn: ({ signal }) =>
      readBody(
        api.GET('/api/v1/agent/goal-loops/{gardenId}', { ...byGardenId(gardenId), signal }),
      ).catch((error: unknown) => {
        if (hasStatus(error, 404)) return null;
        throw error;
      }),
  });

export const controlGoalLoop = (gardenId: number, action: LoopAction) =>
  readBody(
    api.POST('/api/v1/agent/goal-loops/{gardenId}/control', {
      ...byGardenId(gardenId),
      body: { action },
    }),
  );
