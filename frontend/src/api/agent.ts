// Requests to the assistant: a chat turn with its stream of events, the conversation, and Stop.
import { queryOptions } from '@tanstack/react-query';
import { queryKeys } from './cache';
import { api, byGardenId, byId, readBody } from './client';
import { readEvents } from './sse';
import type { ChatRequest, Done, ToolResult, TurnError } from './types';

/** The events of a turn. OpenAPI describes their data but not their names, so they are named here. */
export type ChatEvent =
  | { type: 'started'; runId: number }
  | { type: 'text'; delta: string }
  | { type: 'text_reset'; text: string }
  | { type: 'tool_call'; name: string; arguments: unknown }
  | ({ type: 'tool_result' } & ToolResult)
  | ({ type: 'done' } & Done)
  | ({ type: 'error' } & TurnError);

export async function chat(request: ChatRequest, onEvent: (event: ChatEvent) => void) {
  const stream = await readBody(
    api.POST('/api/v1/agent/chat', { body: request, parseAs: 'stream' }),
  );
  await readEvents(stream, ({ event, data }) => onEvent({ ...JSON.parse(data), type: event }));
}

export const conversationQuery = (gardenId: number) =>
  queryOptions({
    queryKey: queryKeys.conversation(gardenId),
    queryFn: ({ signal }) =>
      readBody(
        api.GET('/api/v1/agent/conversations/{gardenId}', { ...byGardenId(gardenId), signal }),
      ),
  });

export const clearConversation = (gardenId: number) =>
  readBody(api.DELETE('/api/v1/agent/conversations/{gardenId}', byGardenId(gardenId)));

export const stopRun = (id: number) => readBody(api.POST('/api/v1/agent/runs/{id}/stop', byId(id)));
