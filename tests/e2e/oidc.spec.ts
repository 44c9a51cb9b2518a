import type { User } from '../../frontend/src/api/types';
import { Api, PASSWORD } from './support/api';
import { expectAccessible } from './support/axe';
import { test as base, expect } from './support/fixtures';
import { IdentityProvider } from './support/provider';

const CONTINUE = 'Continue with Allotment ID';
const QUESTION = 'Have you been here before?';

const test = base.extend<{ provider: IdentityProvider; passwords: boolean; admitAll: boolean }>({
  admitAll: [false, { option: true }],
  passwords: [true, { option: true }],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  provider: async ({}, use) => {
    const provider = new IdentityProvider();
    await provider.start();
    await use(provider);
    await provider.stop();
  },
  settings: ({ provider, passwords, admitAll }, use) =>
    use({
      ...provider.settings,
      PANSY_LOCAL_AUTH: String(passwords),
      PANSY_OIDC_ADMIT_ALL: String(admitAll),
    }),
  otherOrigins: ({ provider }, use) => use([provider.issuer]),
  server: async ({ server, provider }, use) => {
    provider.admit(server.url);
    await use(server);
  },
});

test.use({ registration: 'invite' });

test.describe('with all of the provider’s users admitted', () => {
  test.use({ admitAll: true });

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
    await expect(visitor.heading(QUESTION)).toBeVisible();
    await expectAccessible(visitor.page, 'a first sign-in');
    await visitor.button('Create a new account').click();
    await expect(visitor.page).toHaveURL(`${server.url}/settings?from=bookmark`);
    await expect(visitor.page.getByText('Signed in as neighbour@example.com')).toBeVisible();
    await expect(visitor.heading('Password')).toHaveCount(0);
    await expect(visitor.page.getByText('your only way in')).toBeVisible();
    await expect(visitor.button('Unlink')).toHaveCount(0);

    const garden = await new Api(visitor.page.request, server.url).emptyGarden();
    const token = await provider.accessToken(page, 'Neighbour');
    expect(token.split('.')).toHaveLength(3);
    const get = (bearer: string) =>
      request.get(`/api/v1/gardens/${garden.id}`, {
        headers: { Authorization: `Bearer ${bearer}` },
      });
    expect(await (await get(token)).json()).toMatchObject({ name: 'Allotment', role: 'owner' });
    expect((await get(`${token.slice(0, -8)}AAAAAAAA`)).status()).toBe(401);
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
    await visitor.button('Create a new account').click();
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
  await visitor.button('Create a new account').click();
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

test('a link names who it is and waits for a yes, and Unlink puts them out', async ({
  page,
  planner,
  visitor,
  provider,
  gardener,
  plot,
}) => {
  const question = page.getByRole('dialog', { name: 'Is this you?' });
  await page.goto('/settings');
  await planner.button('Link Allotment ID').click();
  await provider.signIn(page, 'Partner');
  await expect(question).toContainText('Partner (partner@example.com)');
  await expectAccessible(page, 'confirming a link');
  await planner.button('Cancel').click();
  await expect(page).toHaveURL('/settings');

  // The provider still knows the partner, and asks nothing.
  await planner.button('Link Allotment ID').click();
  await expect(question).toContainText('Partner (partner@example.com)');
  expect(await gardener.send<User>('GET', '/me')).toMatchObject({ linked: false });
  await planner.button('No, use another').click();
  await provider.signIn(page, 'Plot7');
  await expect(question).toContainText('Plot7 (plot7@example.com)');
  await planner.button('Yes, link').click();
  await expect(page.getByText('This account is linked')).toContainText('Plot7');

  await visitor.page.goto(`/gardens/${plot.id}`);
  await visitor.button(CONTINUE).click();
  await provider.signIn(visitor.page, 'Plot7');
  await expect(visitor.heading('Allotment')).toBeVisible();

  await planner.button('Unlink').click();
  await planner.type('Password', 'not the password');
  await expect(page.getByRole('alert')).toHaveText('That isn’t your current password.');
  await planner.type('Password', PASSWORD);
  await expect(planner.button('Link Allotment ID')).toBeVisible();
  await expect(visitor.page.getByRole('alert')).toContainText('You have been signed out');
});

test('someone with no invitation gets no account, and is told what would help', async ({
  visitor,
  provider,
  gardener,
}) => {
  await visitor.page.goto('/');
  await visitor.button(CONTINUE).click();
  await provider.signIn(visitor.page, 'Stranger');
  await expect(visitor.page.getByText('A new account needs an invitation link')).toBeVisible();
  await expect(visitor.button('Create a new account')).toHaveCount(0);
  await visitor.button('Cancel').click();
  await expect(visitor.heading('Sign in to Pansy')).toBeVisible();
  expect((await gardener.send<{ items: User[] }>('GET', '/admin/users')).items).toHaveLength(1);
});

test('an invited person with a password links it, and gets no second account', async ({
  visitor,
  provider,
  gardener,
  request,
  server,
  plot,
}) => {
  const { token } = await gardener.send<{ token: string }>('POST', '/admin/invitations', {});
  const neighbour = new Api(request, server.url);
  await neighbour.register('Neighbour', token);

  await visitor.page.goto(await plot.invite('editor'));
  await visitor.button(CONTINUE).click();
  await provider.signIn(visitor.page, 'Neighbour');
  await expect(visitor.heading(QUESTION)).toBeVisible();
  await expect(visitor.field('Email')).toHaveValue('neighbour@example.com');

  // Going back has spent nothing.
  await visitor.button('Cancel').click();
  await expect(visitor.heading('Join “Allotment”')).toBeVisible();
  await visitor.button(CONTINUE).click();
  await expect(visitor.heading(QUESTION)).toBeVisible();
  await visitor.type('Password', 'not the password');
  await expect(visitor.page.getByRole('alert')).toContainText(/password/i);
  await visitor.type('Password', PASSWORD);

  await expect(visitor.page).toHaveURL(`/gardens/${plot.id}`);
  await expect(visitor.button('Undo last edit')).toBeVisible();
  expect(await neighbour.send('GET', `/gardens/${plot.id}`)).toMatchObject({ role: 'editor' });
  expect((await gardener.send<{ items: User[] }>('GET', '/admin/users')).items).toHaveLength(2);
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

    // Signing out goes on to the provider, which then asks who it is again.
    await planner.choose('Account', 'Sign out');
    await planner.button('Yes, sign me out').click();
    await expect(planner.heading('Sign-out Success')).toBeVisible();
    await page.goto(server.url);
    await expect(planner.heading('Sign in to Pansy')).toBeVisible();
    await expect(page.locator('input')).toHaveCount(0);
    await planner.button(CONTINUE).click();
    await provider.signIn(page, 'Gardener');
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
    await expect(visitor.heading(QUESTION)).toBeVisible();
    await expect(visitor.page.getByText('takes no new accounts')).toBeVisible();
    await expect(visitor.button('Create a new account')).toHaveCount(0);
  });
});
