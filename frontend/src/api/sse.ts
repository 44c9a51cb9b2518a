// Reads server-sent events from the body of a response. `EventSource` can't POST or set headers.
import { createParser, type EventSourceMessage } from 'eventsource-parser';

export type ServerEvent = EventSourceMessage;

/** Hands each event to `onEvent`, and resolves when the server ends the stream. */
export async function readEvents(
  stream: ReadableStream<Uint8Array> | null,
  onEvent: (event: ServerEvent) => void,
  onKeepAlive?: () => void,
): Promise<void> {
  if (!stream) return;
  const parser = createParser({ onEvent, onComment: onKeepAlive });
  const decoder = new TextDecoder();
  const reader = stream.getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    parser.feed(decoder.decode(chunk.value, { stream: true }));
  }
}
