import type { User } from '../../frontend/src/api/types';
import { type Api, PASSWORD } from './support/api';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/fixtures';
import { Planner } from './support/planner';

const NOTICE = 'Another account is signed in';

/** Replaces the browser's cookie, with nothing to tell its open pages. */
const signInUnseen = (browser: Api, name: string) =>
  browser.send('POST', '/auth/login', { email: `${name}@example.com`, password: PASSWORD });

test('a window that has not noticed another account neither renames nor deletes it', async ({
  page,
  planner,
  gardener,
  neighbour,
}) => {
  await page.goto('/settings');
  await planner.field('Display name').fill('Head gardener');
  await signInUnseen(gardener, 'neighbour');
  await planner.button('Save name').click();
  await expect(planner.heading(NOTICE)).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('Neighbour (neighbour@example.com)');
  await expectAccessible(page, 'another account');

  await planner.button('Continue with that account').click();
  await planner.button('Delete account').click();
  await signInUnseen(gardener, 'gardener');
  await planner.button('Delete for good').click();
  await expect(planner.heading(NOTICE)).toBeVisible();

  expect((await neighbour.send<User>('GET', '/me')).displayName).toBe('Neighbour');
  expect((await gardener.send<User>('GET', '/me')).displayName).toBe('Gardener');
});

test('an edit of a shared garden is not made in another member’s name', async ({
  planner,
  gardener,
  plot,
  neighbour: _account,
}) => {
  await plot.share('neighbour@example.com', 'editor');
  await plot.addBed('Bean bed');
  await planner.open(plot);
  await planner.listed('Bean bed').click();
  await signInUnseen(gardener, 'neighbour');
  await planner.page.keyboard.press('Delete');
  await expect(planner.heading(NOTICE)).toBeVisible();
  expect(await plot.history()).toHaveLength(1);
});

test('a window notices when it gets the focus, and carries on once its user is back', async ({
  page,
  planner,
  gardener,
  neighbour: _account,
}) => {
  const focus = () => page.evaluate(() => window.dispatchEvent(new Event('focus')));
  await page.goto('/settings');
  await expect(planner.field('Display name')).toHaveValue('Gardener');
  await signInUnseen(gardener, 'neighbour');
  await focus();
  await expect(planner.heading(NOTICE)).toBeVisible();
  await signInUnseen(gardener, 'gardener');
  await focus();
  await expect(planner.field('Display name')).toHaveValue('Gardener');
});

test('a window hears at once of a sign-out and a sign-in in another', async ({
  page,
  context,
  planner,
  neighbour: _account,
}) => {
  await page.goto('/settings');
  await expect(planner.field('Display name')).toHaveValue('Gardener');
  const second = new Planner(await context.newPage());
  await second.page.goto('/');
  await second.choose('Account', 'Sign out');
  await expect(page.getByRole('alert')).toContainText('You have been signed out');
  await second.signIn('neighbour@example.com');
  await expect(second.heading('Your gardens')).toBeVisible();
  await expect(planner.heading(NOTICE)).toBeVisible();
});
