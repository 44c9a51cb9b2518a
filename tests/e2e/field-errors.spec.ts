import { expect, test } from './support/fixtures';

test('in a garden of feet, the server’s refusals are in feet and pounds', async ({
  page,
  planner,
  gardener,
  plot,
}) => {
  await gardener.send('PATCH', `/gardens/${plot.id}`, { units: 'imperial' });
  await plot.fill(await plot.addBed('West bed'), 'Kale');

  await page.goto(`/gardens/${plot.id}/harvests`);
  await planner.button('Kale West bed').click();
  await planner.type('Weight', '3000000 lb');
  await expect(planner.field('Weight')).toHaveAccessibleDescription(
    /must be between 0 oz and 2,204,622 lb/,
  );

  await planner.open(plot);
  await planner.button('Add bed').click();
  await planner.button('Choose a plant').click();
  await planner.pick('Lettuce');
  await page.getByText('More options').click();
  await planner.field('Spacing').fill('0.1 in');
  await expect(page.getByRole('alert')).toHaveText('spacing: must be between 0.2 in and 6,561 ft');

  await planner.choose('Garden menu', 'Edit garden');
  const width = page.getByRole('dialog').getByLabel('Width');
  await width.fill('7000 ft');
  await planner.button('Save').click();
  await expect(width).toHaveAccessibleDescription(/must be between 0.4 in and 6,561 ft/);
});
