import { join } from 'node:path';
import { Api, GardenApi } from './support/api';
import { expect, test } from './support/fixtures';
import { call } from './support/model';

test.use({ databaseFile: join(import.meta.dirname, '../fixtures/schema-0001/database.sqlite') });

test('on a database of the first schema, the garlic bed becomes cucumbers and one click undoes it', async ({
  context,
  server,
  planner,
  model,
}) => {
  const api = new Api(context.request, server.url);
  await api.send('POST', '/auth/login', {
    email: 'owner@example.com',
    password: 'a long enough password',
  });
  const garden = new GardenApi(api, 1);
  const garlic = await garden.growing('Garlic bed');
  expect(garlic).toMatchObject([{ plant: 'Garlic' }]);
  model.script([call('replant', { object: 'garlic bed', plant: 'cucumbers' })], ['Replanted.']);

  await planner.open(garden);
  await planner.say('change the garlic bed to cucumbers this year');
  const turn = planner.conversation.getByRole('article').last();
  await expect(turn).toContainText('Replanted.');
  await expect(planner.listed('Garlic bed')).toContainText('Cucumber');

  await turn.getByRole('button', { name: 'Undo', exact: true }).click();
  await expect(turn).toContainText('Undone');
  await expect(planner.listed('Garlic bed')).not.toContainText('Cucumber');
  expect(await garden.growing('Garlic bed')).toEqual(garlic);
});
