import { test as base, expect } from '@playwright/test';
import { Api, type GardenApi } from './api';
import { ScriptedModel } from './model';
import { Planner } from './planner';
import { Server } from './server';

interface Options {
  assistant: boolean;
  registration: 'open' | 'invite';
}

interface Fixtures {
  model: ScriptedModel;
  server: Server;
  /** The first account, which the page is signed in to. */
  gardener: Api;
  /** A second account, with cookies of its own. */
  neighbour: Api;
  sample: GardenApi;
  plot: GardenApi;
  planner: Planner;
}

export const test = base.extend<Options & Fixtures>({
  assistant: [true, { option: true }],
  registration: ['open', { option: true }],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  model: async ({}, use) => {
    const model = new ScriptedModel();
    await model.start();
    await use(model);
    await model.stop();
  },

  server: async ({ assistant, registration, model }, use, info) => {
    const server = new Server({
      PANSY_REGISTRATION: registration,
      ...(assistant && { PANSY_AGENT_MODEL: 'local/scripted', PANSY_LLM_LOCAL_URL: model.url }),
    });
    try {
      await server.start();
      await use(server);
      if (info.status !== info.expectedStatus)
        await info.attach('server log', { body: server.log });
    } finally {
      await server.dispose();
    }
  },

  baseURL: ({ server }, use) => use(server.url),

  // Every test also shows that the page throws nothing, and asks nothing of another host.
  page: async ({ page, server }, use) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(String(error)));
    page.on('request', (request) => {
      if (new URL(request.url()).origin !== server.url) faults.push(`Requested ${request.url()}`);
    });
    await use(page);
    expect(faults).toEqual([]);
  },

  gardener: async ({ context, server }, use) => {
    const api = new Api(context.request, server.url);
    await api.register('Gardener', new URL(server.firstRunLink).searchParams.get('invite'));
    await use(api);
  },

  neighbour: async ({ request, server, gardener: _first }, use) => {
    const api = new Api(request, server.url);
    await api.register('Neighbour');
    await use(api);
  },

  sample: async ({ gardener }, use) => use(await gardener.sampleGarden()),
  plot: async ({ gardener }, use) => use(await gardener.emptyGarden()),
  planner: ({ page }, use) => use(new Planner(page)),
});

export { expect };
