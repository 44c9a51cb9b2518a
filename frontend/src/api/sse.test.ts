import { expect, test } from 'vitest';
import { readEvents, type ServerEvent } from './sse';

test('events survive being split at every byte, inside an emoji too', async () => {
  const bytes = new TextEncoder().encode(': alive\n\nid: 4\nevent: text\ndata: Ντομάτα 🍅\n\n');
  const stream = new ReadableStream<Uint8Array>({
    start(controller) {
      for (const byte of bytes) controller.enqueue(Uint8Array.of(byte));
      controller.close();
    },
  });
  const events: ServerEvent[] = [];
  await readEvents(stream, (event) => events.push(event));
  expect(events).toEqual([{ id: '4', event: 'text', data: 'Ντομάτα 🍅' }]);
});
