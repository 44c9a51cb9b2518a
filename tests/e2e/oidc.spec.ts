import type { User } from '../../frontend/src/api/types';
import { Api } from './support/api';
import { expectAccessible } from './support/axe';
import { test as base, expect } from './support/fixtures';
import { IdentityProvider } from './support/provider';

const CONTINUE = 'Continue with Allotment ID';

const test = base.extend<{ provider: IdentityProvider; passwords: boolean }>({
  passwords: [true, { option: true }],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  provider: async ({}, use) => {
    const provider = new IdentityProvider();
    await provider.start();
    await use(provider);
    await provider.stop();
  },
  settings: ({ provider, passwords }, use) =>
    use({ ...provider.settings, PANSY_LOCAL_AUTH: String(passwords) }),
  otherOrigins: ({ provider }, use) => use([provider.issuer]),
  server: async ({ server, provider }, use) => {
    provider.admit(server.url);
    await use(server);
  },
});

test.use({ registration: 'invite' });

test('signing in returns to the page first asked for, and an access token opens the API', async ({
  visitor,
  provider,
  gardener: _admin,
  page,
  request,
  server,
}) => {
  await visitor.page.goto('/settings?from=bookmark');
  await expect(visitor.field('Password')).toBeVisible();
  await expectAccessible(visitor.page, 'sign-in with both ways');
  await visitor.button(CONTINUE).click();
  await provider.signIn(visitor.page, 'Neighbour');
  await expect(visitor.page).toHaveURL(`${server.url}/settings?from=bookmark`);
  await expect(visitor.page.getByText('Signed in as neighbour@example.com')).toBeVisible();
  await expect(visitor.heading('Password')).toHaveCount(0);

  const garden = await new Api(visitor.page.request, server.url).emptyGarden();
  const token = await provider.accessToken(page, 'Neighbour');
  expect(token.split('.')).toHaveLength(3);
  const get = (bearer: string) =>
    request.get(`/api/v1/gardens/${garden.id}`, { headers: { Authorization: `Bearer ${bearer}` } });
  expect(await (await get(token)).json()).toMatchObject({ name: 'Allotment', role: 'owner' });
  expect((await get(`${token.slice(0, -8)}AAAAAAAA`)).status()).toBe(401);
});

test('a cancelled sign-in says so, and another try still uses the invitation', async ({
  visitor,
  provider,
  plot,
}) => {
  await visitor.page.goto(await plot.invite('editor'));
  await visitor.button(CONTINUE).click();
  await visitor.page.getByRole('link', { name: 'Cancel' }).click();
  await expect(visitor.page.getByRole('alert')).toContainText('The sign-in was cancelled');
  await expectAccessible(visitor.page, 'a failed sign-in');

  await visitor.button(CONTINUE).click();
  await provider.signIn(visitor.page, 'Neighbour');
  await expect(visitor.page).toHaveURL(`/gardens/${plot.id}`);
  await expect(visitor.button('Undo last edit')).toBeVisible();
});

test('an unknown failure is not echoed, and a password still signs in', async ({
  visitor,
  gardener: _admin,
}) => {
  await visitor.page.goto(`/login?error=${encodeURIComponent('<b>ring this number</b>')}`);
  await expect(visitor.page.getByRole('alert')).toContainText('Something went wrong');
  await expect(visitor.page.getByText('ring this number')).toHaveCount(0);
  await visitor.signIn('gardener@example.com');
  await expect(visitor.heading('Your gardens')).toBeVisible();
});

test('a linked identity enters the password account', async ({
  page,
  planner,
  visitor,
  provider,
  plot,
}) => {
  await page.goto('/settings');
  await planner.button('Link Allotment ID').click();
  await provider.signIn(page, 'Plot7');
  await expect(page.getByText('This account is linked')).toBeVisible();

  await visitor.page.goto(`/gardens/${plot.id}`);
  await visitor.button(CONTINUE).click();
  await provider.signIn(visitor.page, 'Plot7');
  await expect(visitor.heading('Allotment')).toBeVisible();
});

test('an identity that has an account is not linked, and the page says why', async ({
  page,
  planner,
  visitor,
  provider,
  gardener,
}) => {
  // The same email as the password account's, which gains it nothing.
  await visitor.page.goto('/');
  await visitor.button(CONTINUE).click();
  await provider.signIn(visitor.page, 'Gardener');
  await expect(visitor.heading('Your gardens')).toBeVisible();
  await page.goto('/admin');
  await expect(page.getByRole('list', { name: 'Accounts' })).toContainText('No email');

  await page.goto('/settings');
  await planner.button('Link Allotment ID').click();
  await provider.signIn(page, 'Gardener');
  await expect(page.getByRole('alert')).toContainText('already has another account');
  await expect(page.getByText('still signed in as Gardener')).toBeVisible();
  await expectAccessible(page, 'a failed link');
  expect(await gardener.send<User>('GET', '/me')).toMatchObject({ linked: false });
});

test.describe('with passwords off', () => {
  test.use({ passwords: false });

  test('the first-run link makes an admin through the provider', async ({
    page,
    planner,
    provider,
    server,
  }) => {
    await page.goto(server.firstRunLink);
    await expect(planner.button(CONTINUE)).toBeVisible();
    await expect(page.locator('input')).toHaveCount(0);
    await planner.button(CONTINUE).click();
    await provider.signIn(page, 'Gardener');
    await planner.choose('Account', 'Admin');
    await expect(page.getByRole('list', { name: 'Accounts' })).toContainText('Gardener');

    await planner.choose('Account', 'Sign out');
    await expect(planner.heading('Sign in to Pansy')).toBeVisible();
    await expect(page.locator('input')).toHaveCount(0);
    await planner.button(CONTINUE).click();
    await expect(planner.heading('Your gardens')).toBeVisible();
  });
});

test.describe('with registration closed', () => {
  test.use({ registration: 'closed' });

  test('someone new is told that there are no new accounts', async ({
    visitor,
    provider,
    plot,
  }) => {
    await visitor.page.goto(await plot.invite('viewer'));
    await expect(visitor.page.getByText('takes no new accounts')).toBeVisible();
    await expect(visitor.field('Your name')).toHaveCount(0);
    await visitor.button(CONTINUE).click();
    await provider.signIn(visitor.page, 'Neighbour');
    await expect(visitor.page.getByRole('alert')).toContainText('You have no account here');
  });
});
