// Requests about gardens: the list, a garden's plan and checks, batches of edits, and its event
// stream.
import { queryOptions } from '@tanstack/react-query';
import { queryKeys } from './cache';
import { api, byId, readBody, readWritten } from './client';
import { hasStatus } from './errors';
import { readEvents, type ServerEvent } from './sse';
import type { GardenUpdate, NewGarden, Operation, Units } from './types';

export const gardensQuery = queryOptions({
  queryKey: queryKeys.gardens,
  queryFn: async () => (await readBody(api.GET('/api/v1/gardens'))).items,
});

/** Every day from the first that the app can show, so that changing the day asks for nothing. */
export const ALL_TIME = { from: '1900-01-01' };

const RETRY_PLAN_MS = 5_000;
const RELOAD_PLAN_MS = 300_000;

export const planQuery = (id: number) =>
  queryOptions({
    queryKey: [...queryKeys.garden(id), 'plan'],
    queryFn: ({ signal }) =>
      readBody(
        api.GET('/api/v1/gardens/{id}/full', { params: { path: { id }, query: ALL_TIME }, signal }),
      ),
    // The event stream says when it is stale, but not that midnight has passed or a load failed.
    refetchOnWindowFocus: false,
    refetchInterval: ({ state }) => {
      const mayRecover = state.error && !hasStatus(state.error, 404);
      return mayRecover ? RETRY_PLAN_MS : RELOAD_PLAN_MS;
    },
  });

/** Dismissed warnings come too, so that they can be shown again. */
export const checksQuery = (id: number, date: string) =>
  queryOptions({
    queryKey: [...queryKeys.garden(id), 'checks', date],
    queryFn: async ({ signal }) => {
      const params = { path: { id }, query: { date, dismissed: true } };
      return (await readBody(api.GET('/api/v1/gardens/{id}/checks', { params, signal }))).items;
    },
  });

export const createGarden = (garden: NewGarden) =>
  readBody(api.POST('/api/v1/gardens', { body: garden }));

export const createSampleGarden = (locale: { units: Units; timeZone: string }) =>
  readBody(api.POST('/api/v1/gardens/sample', { body: locale }));

export const updateGarden = (id: number, update: GardenUpdate) =>
  readWritten(api.PATCH('/api/v1/gardens/{id}', { ...byId(id), body: update }));

export const runBatch = (id: number, operations: Operation[], summary?: string) =>
  readWritten(
    api.POST('/api/v1/gardens/{id}/batch', { ...byId(id), body: { summary, operations } }),
  );

export const deleteGarden = (id: number) => readBody(api.DELETE('/api/v1/gardens/{id}', byId(id)));

/** Follows the garden's events after `lastEventId`, until the stream ends or is aborted. */
export async function followGarden(
  id: number,
  { lastEventId, sharing }: { lastEventId: string; sharing: boolean },
  signal: AbortSignal,
  on: { open: () => void; event: (event: ServerEvent) => void; keepAlive: () => void },
) {
  const stream = await readBody(
    api.GET('/api/v1/gardens/{id}/events', {
      params: { path: { id }, query: sharing ? { sharing } : {} },
      headers: { 'Last-Event-ID': lastEventId },
      parseAs: 'stream',
      // Chromium holds back a request while another tab's is using the same cache entry.
      cache: 'no-store',
      signal,
    }),
  );
  on.open();
  await readEvents(stream, on.event, on.keepAlive);
}

/** Only what stands in the garden today, which is enough for a thumbnail. */
export const todaysPlanQuery = (id: number) =>
  queryOptions({
    queryKey: [...queryKeys.garden(id), 'today'],
    queryFn: ({ signal }) =>
      readBody(api.GET('/api/v1/gardens/{id}/full', { ...byId(id), signal })),
    refetchOnWindowFocus: false,
  });
