import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { close, listen } from './loopback';

/** Holds the model at one point of a reply until the test opens it. */
export class Gate {
  arrive!: () => void;
  open!: () => void;
  readonly reached = new Promise<void>((resolve) => {
    this.arrive = resolve;
  });
  readonly opened = new Promise<void>((resolve) => {
    this.open = resolve;
  });
}

interface ToolCall {
  name: string;
  arguments: object;
}

export const call = (name: string, args: object = {}): ToolCall => ({ name, arguments: args });

/** One answer of the model: words, tool calls and gates, in the order they are streamed. */
type Reply = (string | ToolCall | Gate)[];

export interface ModelRequest {
  messages: { role: string; content: string | null }[];
}

/** A model that follows a script, over the OpenAI streaming protocol. */
export class ScriptedModel {
  readonly requests: ModelRequest[] = [];
  private readonly replies: Reply[] = [];
  private readonly server = createServer((request, response) => this.answer(request, response));

  /** Queues one reply for each call to come. With none left, the model refuses. */
  script(...replies: Reply[]) {
    this.replies.push(...replies);
  }

  async start() {
    await listen(this.server);
  }

  get url() {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/v1`;
  }

  async stop() {
    await close(this.server);
  }

  private async answer(request: IncomingMessage, response: ServerResponse) {
    if (request.url !== '/v1/chat/completions') return void response.writeHead(404).end();
    this.requests.push((await json(request)) as ModelRequest);
    const reply = this.replies.shift();
    if (!reply) {
      const error = { message: 'The script has run out', type: 'invalid_request_error' };
      response
        .writeHead(400, { 'content-type': 'application/json' })
        .end(JSON.stringify({ error }));
      return;
    }

    const chunk = (fields: object) => {
      const data = {
        id: 'chatcmpl-1',
        object: 'chat.completion.chunk',
        model: 'scripted',
        ...fields,
      };
      response.write(`data: ${JSON.stringify(data)}\n\n`);
    };
    const delta = (delta: object, finish: string | null = null) =>
      chunk({ choices: [{ index: 0, delta, finish_reason: finish }] });

    response.writeHead(200, { 'content-type': 'text/event-stream' });
    delta({ role: 'assistant', content: null });
    let index = 0;
    for (const part of reply) {
      if (part instanceof Gate) {
        part.arrive();
        await part.opened;
      } else if (typeof part === 'string') {
        for (const content of fragments(part)) delta({ content });
      } else {
        const id = `call_${this.requests.length}_${index}`;
        delta({
          tool_calls: [
            { index, id, type: 'function', function: { name: part.name, arguments: '' } },
          ],
        });
        for (const text of fragments(JSON.stringify(part.arguments))) {
          delta({ tool_calls: [{ index, function: { arguments: text } }] });
        }
        index++;
      }
    }
    delta({}, index > 0 ? 'tool_calls' : 'stop');
    chunk({ choices: [], usage: { prompt_tokens: 100, completion_tokens: 10, total_tokens: 110 } });
    response.end('data: [DONE]\n\n');
  }
}

const fragments = (text: string) => text.match(/.{1,8}/gsu) ?? [];
