import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { test as base, expect } from './support/fixtures';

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
    ]),
  );
  expect(tools.find(({ name }) => name === 'replant')?.inputSchema.properties).toHaveProperty(
    'garden',
  );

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
