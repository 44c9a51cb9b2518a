import { queryOptions } from '@tanstack/react-query';
import { keys } from './cache';
import { api, body, byId, ofGarden } from './client';
import { readEvents } from './sse';
import type { ChatRequest, Done, TurnError } from './types';

/** The events of a turn. OpenAPI has their data but not their names, so the two are joined here. */
export type ChatEvent =
  | { type: 'started'; runId: number }
  | { type: 'text'; delta: string }
  | { type: 'text_reset'; text: string }
  | { type: 'tool_call'; name: string; arguments: unknown }
  | { type: 'tool_result'; name: string; ok: boolean; summary: string }
  | ({ type: 'done' } & Done)
  | ({ type: 'error' } & TurnError);

export async function chat(request: ChatRequest, onEvent: (event: ChatEvent) => void) {
  const stream = await body(api.POST('/api/v1/agent/chat', { body: request, parseAs: 'stream' }));
  await readEvents(stream, ({ event, data }) => onEvent({ ...JSON.parse(data), type: event }));
}

export const conversationQuery = (gardenId: number) =>
  queryOptions({
    queryKey: keys.conversation(gardenId),
    queryFn: ({ signal }) =>
      body(api.GET('/api/v1/agent/conversations/{gardenId}', { ...ofGarden(gardenId), signal })),
  });

export const clearConversation = (gardenId: number) =>
  body(api.DELETE('/api/v1/agent/conversations/{gardenId}', ofGarden(gardenId)));

export const stopRun = (id: number) => body(api.POST('/api/v1/agent/runs/{id}/stop', byId(id)));
