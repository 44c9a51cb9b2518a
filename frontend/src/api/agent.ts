import { queryOptions } from '@tanstack/react-query';
import { keys } from './cache';
import { api, body, byId } from './client';
import { readEvents } from './sse';
import type { ChatRequest, StopReason } from './types';

/** The events of a turn. OpenAPI can't describe a stream's events, so they are typed here. */
export type ChatEvent =
  | { type: 'started'; runId: number }
  | { type: 'text'; delta: string }
  | { type: 'text_reset'; text: string }
  | { type: 'tool_call'; name: string; arguments: unknown }
  | { type: 'tool_result'; name: string; ok: boolean; summary: string }
  | {
      type: 'done';
      runId: number;
      reply: string;
      changeSetId: number | null;
      stopReason: StopReason;
      warning: string | null;
    }
  | { type: 'error'; message: string; changeSetId: number | null };

export async function chat(request: ChatRequest, onEvent: (event: ChatEvent) => void) {
  const stream = await body(api.POST('/api/v1/agent/chat', { body: request, parseAs: 'stream' }));
  await readEvents(stream, ({ event, data }) => onEvent({ ...JSON.parse(data), type: event }));
}

const ofGarden = (gardenId: number) => ({ params: { path: { gardenId } } });

export const conversationQuery = (gardenId: number) =>
  queryOptions({
    queryKey: keys.conversation(gardenId),
    queryFn: ({ signal }) =>
      body(api.GET('/api/v1/agent/conversations/{gardenId}', { ...ofGarden(gardenId), signal })),
  });

export const clearConversation = (gardenId: number) =>
  body(api.DELETE('/api/v1/agent/conversations/{gardenId}', ofGarden(gardenId)));

export const stopRun = (id: number) => body(api.POST('/api/v1/agent/runs/{id}/stop', byId(id)));
