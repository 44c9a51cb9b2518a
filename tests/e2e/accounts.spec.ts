import { PASSWORD } from './support/api';
import { expect, test } from './support/fixtures';

test.describe('by invitation', () => {
  test.use({ registration: 'invite' });

  test('the first-run link leads to the sample garden', async ({ page, server, planner }) => {
    await page.goto('/');
    await expect(page.getByText('in the server’s log')).toBeVisible();

    await page.goto(server.firstRunLink);
    await planner.field('Your name').fill('Gardener');
    await planner.field('Email').fill('gardener@example.com');
    await planner.field('Password').fill(PASSWORD);
    await planner.button('Create account').click();
    await planner.button('Start with the sample garden').click();

    await expect(page).toHaveURL(/\/gardens\/\d+$/);
    await expect(planner.listed('Garlic bed')).toHaveText(/Garlic bed\s*Garlic/);
  });

  test('signing in keeps the address, and a wrong password is explained', async ({
    page,
    planner,
    plot,
  }) => {
    await page.goto('/');
    await planner.button('Account').click();
    await page.getByRole('menuitem', { name: 'Sign out' }).click();
    await expect(planner.button('Sign in')).toBeVisible();
    await expect(page.getByRole('link', { name: 'Create an account' })).toHaveCount(0);

    await page.goto(`/gardens/${plot.id}`);
    await planner.field('Email').fill('gardener@example.com');
    await planner.type('Password', 'not the password');
    await expect(page.getByRole('alert')).toContainText(/password/i);
    await planner.type('Password', PASSWORD);
    await expect(page.getByRole('heading', { name: 'Allotment', level: 1 })).toBeVisible();
  });
});

test('open registration makes an account that sees no one else’s garden', async ({
  page,
  context,
  planner,
  plot,
}) => {
  await context.clearCookies();
  await page.goto('/');
  await page.getByRole('link', { name: 'Create an account' }).click();
  await planner.field('Your name').fill('Neighbour');
  await planner.field('Email').fill('neighbour@example.com');
  await planner.type('Password', PASSWORD);
  await expect(planner.button('Start with the sample garden')).toBeVisible();

  await page.goto(`/gardens/${plot.id}`);
  await expect(page.getByRole('heading', { name: 'Nothing grows here' })).toBeVisible();
});

test('the display name is saved', async ({ page, planner, gardener }) => {
  await page.goto('/settings');
  await planner.type('Display name', 'Head gardener');
  await expect(planner.toast).toContainText('Name saved');
  expect(await gardener.send('GET', '/me')).toMatchObject({ displayName: 'Head gardener' });
});

test('a token is shown once, and works until it is revoked', async ({
  page,
  planner,
  server,
  request,
  plot,
}) => {
  await page.goto('/settings');
  await expect(planner.field('MCP URL')).toHaveValue(`${server.url}/mcp`);
  await planner.field('Token name').fill('Greenhouse script');
  await planner.field('Read-only').check();
  await planner.button('Create token').click();
  const token = await planner.field('New token').inputValue();

  const headers = { Authorization: `Bearer ${token}` };
  const url = `/api/v1/gardens/${plot.id}`;
  expect((await request.get(url, { headers })).status()).toBe(200);
  expect((await request.patch(url, { headers, data: { name: 'Mine' } })).status()).toBe(403);

  await page.reload();
  const listed = page.getByRole('list', { name: 'Your tokens' }).getByRole('listitem');
  await expect(listed).toHaveText(/Greenhouse script\s*Read-only.*last used/);
  await expect(planner.field('New token')).toHaveCount(0);

  await planner.button('Revoke Greenhouse script').click();
  await planner.button('Revoke token').click();
  await expect(page.getByText('None yet.')).toBeVisible();
  expect((await request.get(url, { headers })).status()).toBe(401);
});
