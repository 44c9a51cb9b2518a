import { expectPhotoWorks } from './support/backdrop';
import { test as base, expect } from './support/fixtures';
import { spot } from './support/planner';
import { StaticHost } from './support/staticHost';

const test = base.extend<{ hosts: { listed: StaticHost; unlisted: StaticHost } }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  hosts: async ({}, use) => {
    const [listed, unlisted] = [new StaticHost(), new StaticHost()];
    await Promise.all([listed.start(), unlisted.start()]);
    await use({ listed, unlisted });
    await Promise.all([listed.dispose(), unlisted.dispose()]);
  },
  settings: ({ hosts }, use) => use({ PANSY_CORS_ORIGINS: hosts.listed.origin }),
  otherOrigins: ({ hosts }, use) => use([hosts.listed.origin, hosts.unlisted.origin]),
});

test('the app on a listed origin signs in, reads, writes and follows the garden', async ({
  visitor,
  model,
  server,
  plot,
  hosts: { listed },
}) => {
  await listed.build(server.url);
  await visitor.page.goto(`${listed.origin}/gardens/${plot.id}`);
  await visitor.signIn('gardener@example.com');
  await expect(visitor.canvas).toBeVisible();

  await plot.addBed('Bean bed');
  await visitor.listed('Bean bed').click();
  await visitor.page.keyboard.press('Delete');
  await expect(visitor.listed('Bean bed')).toBeHidden();
  // Undo needs the Change-Set-Id header, which another origin's page reads only if it is exposed.
  await visitor.toast.getByRole('button', { name: 'Undo' }).click();
  await expect(visitor.listed('Bean bed')).toBeVisible();

  await expectPhotoWorks(visitor, spot(600, 600));

  model.script(['Beans would suit it.']);
  await visitor.tab('Assistant').click();
  await visitor.say('What should I grow?');
  await expect(visitor.conversation).toContainText('Beans would suit it.');
});

test('a page on an unlisted origin can neither read nor write with the cookie', async ({
  page,
  server,
  plot,
  hosts: { unlisted },
}) => {
  await plot.addBed('Bean bed');
  const url = `${server.url}/api/v1/gardens/${plot.id}`;
  await page.goto(unlisted.origin);
  const send = (to: string, init: RequestInit) =>
    page.evaluate(
      ({ to, init }) =>
        fetch(to, { ...init, credentials: 'include' }).then(
          () => 'answered',
          () => 'blocked',
        ),
      { to, init },
    );

  expect(await send(url, {})).toBe('blocked');
  const headers = { 'content-type': 'application/json' };
  expect(await send(url, { method: 'PATCH', headers, body: '{"name":"Taken"}' })).toBe('blocked');
  // The browser sends this one without asking first, so the server itself must refuse it.
  await send(`${server.url}/api/v1/auth/logout-everywhere`, { method: 'POST', mode: 'no-cors' });
  expect((await plot.full()).garden.name).toBe('Allotment');
});
