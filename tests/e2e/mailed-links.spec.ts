import { expectAccessible } from './support/axe';
import { expect } from './support/fixtures';
import { confirmAddress, GARDENER, testWithChannels as test } from './support/weather';

test('an address is confirmed by its link, but only from its own account', async ({
  page,
  planner,
  visitor,
  neighbour: _,
  mail,
}) => {
  await mail.link(GARDENER, 'confirm-email');
  await page.goto('/settings');
  await planner.button('Send the link again').click();
  await visitor.page.goto(await mail.link(GARDENER, 'confirm-email'));
  await expect(visitor.page.getByText('Sign in to confirm your email address.')).toBeVisible();
  await visitor.signIn('neighbour@example.com');
  await expect(visitor.page.getByRole('alert')).toContainText('for another account');

  await visitor.button('Sign in as someone else').click();
  await visitor.signIn(GARDENER);
  await expect(visitor.heading('Your address is confirmed')).toBeVisible();
  await expectAccessible(visitor.page, 'a confirmed address');
  await page.reload();
  await expect(page.getByText(`${GARDENER} is confirmed.`)).toBeVisible();
});

test('a forgotten password is reset by a link that works once', async ({
  server,
  gardener,
  visitor,
  mail,
}) => {
  const { page } = visitor;
  await confirmAddress(gardener, mail);
  await page.goto(server.url);
  await visitor.button('Forgot your password?').click();
  for (const address of ['nobody@example.com', GARDENER]) {
    await visitor.type('Your email', address);
    await expect(page.getByRole('dialog')).toContainText(`If ${address} is the confirmed address`);
  }
  await expectAccessible(page, 'a forgotten password');

  const link = await mail.link(GARDENER, 'reset-password');
  await page.goto(link);
  await visitor.type('New password', 'a whole new secret');
  await expect(page.getByText('Your password is changed.')).toBeVisible();
  await visitor.signIn(GARDENER, 'a whole new secret');
  await expect(visitor.heading('Your gardens')).toBeVisible();

  await page.goto(link);
  await visitor.type('New password', 'yet another secret');
  await expect(visitor.button('Ask for a new link')).toBeVisible();
  await expectAccessible(page, 'a used link to reset a password');
});

test('an invitation can be emailed', async ({ page, planner, plot, visitor, mail }) => {
  await planner.open(plot);
  await planner.button('Share').click();
  await planner.field('Email it to (optional)').fill('friend@example.com');
  await planner.button('Send invitation').click();
  await expect(page.getByRole('dialog')).toContainText(
    'email the invitation to friend@example.com',
  );
  await expectAccessible(page, 'an emailed invitation');

  await visitor.page.goto(await mail.link('friend@example.com', 'register'));
  await visitor.register('Friend');
  await expect(visitor.canvas).toBeVisible();
});
