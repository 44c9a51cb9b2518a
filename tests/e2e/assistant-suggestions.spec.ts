import { expect, test } from './support/fixtures';
import { HOBART } from './support/places';

test('a garden with no place suggests giving it, and leaves the sentence to finish', async ({
  page,
  planner,
  model,
  plot,
}) => {
  await planner.open(plot);
  await planner.button('My garden is in …').click();
  await page.keyboard.type('Hobart');
  await expect(planner.field('Message')).toHaveValue('My garden is in Hobart');
  expect(model.requests).toEqual([]);
});

test('the suggestions follow the garden’s place and its beds', async ({ page, planner, plot }) => {
  const suggestions = page.getByRole('list', { name: 'Examples' });
  await planner.open(plot);
  await expect(suggestions).toContainText('Add a bed');

  await plot.configure(HOBART);
  await plot.addBed('Long bed');
  await expect(suggestions).toContainText('Plan the year ahead for two of us, we love tomatoes');
  await expect(suggestions).toContainText(/Plant [a-z ]+ in “Long bed”/);
  await expect(suggestions).not.toContainText('My garden is in');
});

test('a viewer is offered only questions', async ({ page, planner, neighbour }) => {
  const garden = await neighbour.sampleGarden();
  await garden.share('gardener@example.com', 'viewer');
  await planner.open(garden);
  const suggestions = page.getByRole('list', { name: 'Examples' }).getByRole('button');
  await expect(suggestions.first()).toBeVisible();
  await expect(suggestions.filter({ hasNotText: /\?$/ })).toHaveCount(0);
});
