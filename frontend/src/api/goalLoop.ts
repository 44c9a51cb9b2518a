import { queryOptions } from '@tanstack/react-query';
import { keys } from './cache';
import { api, body, ofGarden } from './client';
import { hasStatus } from './errors';
import type { LoopAction } from './types';

/** Null when the user has no loop in this garden. */
export const goalLoopQuery = (gardenId: number) =>
  queryOptions({
    queryKey: keys.goalLoop(gardenId),
    queryFn: ({ signal }) =>
      body(api.GET('/api/v1/agent/goal-loops/{gardenId}', { ...ofGarden(gardenId), signal })).catch(
        (error: unknown) => {
          if (hasStatus(error, 404)) return null;
          throw error;
        },
      ),
  });

export const controlGoalLoop = (gardenId: number, action: LoopAction) =>
  body(
    api.POST('/api/v1/agent/goal-loops/{gardenId}/control', {
      ...ofGarden(gardenId),
      body: { action },
    }),
  );
