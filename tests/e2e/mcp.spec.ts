import {
  discoverOAuthProtectedResourceMetadata,
  extractWWWAuthenticateParams,
} from '@modelcontextprotocol/sdk/client/auth.js';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { test as base, expect } from './support/fixtures';
import { IdentityProvider } from './support/provider';

const test = base.extend<{ connect: (token: string) => Promise<Client> }>({
  connect: async ({ server }, use) => {
    const clients: Client[] = [];
    await use(async (token) => {
      const client = new Client({ name: 'pansy-tests', version: '1.0.0' });
      clients.push(client);
      const requestInit = { headers: { Authorization: `Bearer ${token}` } };
      await client.connect(
        new StreamableHTTPClientTransport(new URL(`${server.url}/mcp`), { requestInit }),
      );
      return client;
    });
    await Promise.all(clients.map((client) => client.close()));
  },
});

test.use({ assistant: false });

const replant = (garden: { id: number }) => ({
  name: 'replant',
  arguments: { garden: garden.id, object: 'garlic bed', plant: 'cucumbers' },
});

test('a client lists the tools and gardens, and replants a bed in one change set', async ({
  connect,
  gardener,
  sample,
}) => {
  const client = await connect(await gardener.token());

  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(
    expect.arrayContaining([
      'list_gardens',
      'describe_garden',
      'find_plant',
      'replant',
      'fill_region',
      'clear_object',
      'plan_season',
    ]),
  );
  expect(tools.find(({ name }) => name === 'replant')?.inputSchema.properties).toHaveProperty(
    'garden',
  );

  const hints = (tool: string) => tools.find(({ name }) => name === tool)?.annotations;
  expect(hints('growing_advice')).toMatchObject({ readOnlyHint: true });
  expect(hints('plan_season')).toMatchObject({ readOnlyHint: false, destructiveHint: false });
  expect(hints('replant')).toMatchObject({ readOnlyHint: false, destructiveHint: true });

  const gardens = await client.callTool({ name: 'list_gardens', arguments: {} });
  expect(JSON.stringify(gardens.content)).toContain((await sample.full()).garden.name);

  expect((await client.callTool(replant(sample))).isError).toBeFalsy();
  expect(await sample.changeSetsFrom('mcp')).toMatchObject([{ status: 'complete' }]);
  expect(await sample.growing('Garlic bed')).toMatchObject([{ plant: 'Cucumber' }]);
});

for (const who of ['a viewer', 'a read-only token']) {
  test(`${who} may read, and is refused a write`, async ({
    connect,
    gardener,
    neighbour,
    sample,
  }) => {
    await sample.share('neighbour@example.com', 'viewer');
    const client = await connect(
      await (who === 'a viewer' ? neighbour.token() : gardener.token(true)),
    );
    const { seq } = await sample.full();

    const described = await client.callTool({
      name: 'describe_garden',
      arguments: { garden: sample.id },
    });
    expect(JSON.stringify(described.content)).toContain('Garlic bed');
    expect((await client.callTool(replant(sample))).isError).toBe(true);
    expect((await sample.full()).seq).toBe(seq);
  });
}

test('an unknown token can’t connect', async ({ connect }) => {
  await expect(connect('not-a-token')).rejects.toMatchObject({ code: 401 });
});

test('a client sets the place and plans a year', async ({ connect, gardener, sample }) => {
  const client = await connect(await gardener.token());
  const call = (name: string, fields: object) =>
    client.callTool({ name, arguments: { garden: sample.id, ...fields } });

  await call('set_place', { place: 'Lyon, France' });
  const planned = await call('plan_season', { plants: ['12 leeks'], from: 'next year' });

  expect(JSON.stringify(planned.content)).toContain('12 × Leek');
  expect(await sample.changeSetsFrom('mcp')).toHaveLength(2);
});

test('with no identity provider, a client finds no way to sign in', async ({ server }) => {
  await expect(discoverOAuthProtectedResourceMetadata(`${server.url}/mcp`)).rejects.toThrow(
    'does not implement',
  );
});

const withProvider = test.extend<{ provider: IdentityProvider }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  provider: async ({}, use) => {
    const provider = new IdentityProvider();
    await provider.start();
    await use(provider);
    await provider.stop();
  },
  settings: ({ provider }, use) => use(provider.settings),
});

withProvider('a client finds the identity provider', async ({ server, provider }) => {
  const resource = `${server.url}/mcp`;
  const expected = { resource, authorization_servers: [provider.issuer] };
  expect(await discoverOAuthProtectedResourceMetadata(resource)).toMatchObject(expected);

  const refusal = await fetch(resource, { method: 'POST' });
  const { resourceMetadataUrl } = extractWWWAuthenticateParams(refusal);
  expect(refusal.status).toBe(401);
  expect(await (await fetch(String(resourceMetadataUrl))).json()).toMatchObject(expected);
});
