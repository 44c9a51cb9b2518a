import { test as base, expect } from '@playwright/test';
import { Api, type GardenApi } from './api';
import { ScriptedModel } from './model';
import { Planner } from './planner';
import { Server } from './server';
import { watch } from './watch';

interface Options {
  assistant: boolean;
  registration: 'open' | 'invite' | 'closed';
  /** A SQLite file for the server to start on, in place of an empty database. */
  databaseFile: string | undefined;
}

interface Fixtures {
  model: ScriptedModel;
  /** More of the server's settings. */
  settings: Record<string, string>;
  /** The origins, beside the server's, that pages may ask for. */
  otherOrigins: string[];
  server: Server;
  /** The first account, which the page is signed in to. */
  gardener: Api;
  /** A second account, with cookies of its own. */
  neighbour: Api;
  sample: GardenApi;
  plot: GardenApi;
  planner: Planner;
  /** Another browser, which is not signed in. */
  visitor: Planner;
}

export const test = base.extend<Options & Fixtures>({
  assistant: [true, { option: true }],
  registration: ['open', { option: true }],
  databaseFile: [undefined, { option: true }],

  settings: {},
  otherOrigins: [[], {}],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  model: async ({}, use) => {
    const model = new ScriptedModel();
    await model.start();
    await use(model);
    await model.stop();
  },

  server: async ({ assistant, registration, databaseFile, model, settings }, use, info) => {
    const server = new Server({
      PANSY_REGISTRATION: registration,
      ...(assistant && { PANSY_AGENT_MODEL: 'local/scripted', PANSY_LLM_LOCAL_URL: model.url }),
      ...settings,
    });
    try {
      await server.start(databaseFile);
      await use(server);
      if (info.status !== info.expectedStatus)
        await info.attach('server log', { body: server.log });
    } finally {
      await server.dispose();
    }
  },

  baseURL: ({ server }, use) => use(server.url),

  context: async ({ context, server, otherOrigins }, use) => {
    const faults = await watch(context, [server.url, ...otherOrigins]);
    await use(context);
    expect(faults).toEqual([]);
  },

  visitor: async ({ browser, server, otherOrigins }, use) => {
    const context = await browser.newContext();
    const faults = await watch(context, [server.url, ...otherOrigins]);
    await use(new Planner(await context.newPage()));
    await context.close();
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
