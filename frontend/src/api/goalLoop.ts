// Requests about a goal loop, in which the assistant takes turn after turn until a goal is met.
import { queryOptions } from '@tanstack/react-query';
import { queryKeys } from './cache';
import { api, byGardenId, readBody } from './client';
import { hasStatus } from './errors';
import type { LoopAction } from './types';

/** Null when the user has no loop in this garden. */
export const goalLoopQuery = (gardenId: number) =>
  queryOptions({
    queryKey: queryKeys.goalLoop(gardenId),
    queryFn: async ({ signal }) => {
      const options = { ...byGardenId(gardenId), signal };
      try {
        return await readBody(api.GET('/api/v1/agent/goal-loops/{gardenId}', options));
      } catch (error) {
        if (hasStatus(error, 404)) return null;
        throw error;
      }
    },
  });

export const controlGoalLoop = (gardenId: number, action: LoopAction) =>
  readBody(
    api.POST('/api/v1/agent/goal-loops/{gardenId}/control', {
      ...byGardenId(gardenId),
      body: { action },
    }),
  );
