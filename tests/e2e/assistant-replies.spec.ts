import { expect, test } from './support/fixtures';
import { call } from './support/model';

test('a turn whose writes all failed says so once, also after a reload', async ({
  page,
  planner,
  model,
  sample,
}) => {
  const warning = planner.conversation.getByText('Nothing in the garden was changed.');
  model.script([call('clear_object', { object: 'Moon bed' })], ['I cleared the moon bed.']);
  await planner.open(sample);
  await planner.say('Clear the moon bed');
  await expect(warning).toHaveCount(1);
  await expect(planner.changeCard).toHaveCount(0);

  await page.reload();
  await expect(planner.conversation).toContainText('I cleared the moon bed.');
  await expect(warning).toHaveCount(1);
});

test('an error shows no raw Markdown', async ({ page, planner, model, sample }) => {
  // The script runs out after the tool, so the turn fails once the model has said this.
  model.script(['I will clear the **root bed**.', call('clear_object', { object: 'Root bed' })]);
  await planner.open(sample);
  await planner.say('Clear the root bed');
  await expect(planner.button('Retry')).toBeVisible();

  await page.reload();
  await expect(planner.conversation).toContainText('No model could answer');
  await expect(planner.conversation).toContainText('I will clear the root bed.');
  await expect(planner.conversation).not.toContainText('**');
});

test('a reply may have a table, and one tilde strikes nothing out', async ({
  planner,
  model,
  sample,
}) => {
  model.script(['| Crop | Apart |\n| --- | --- |\n| Peas | ~5 cm or ~8 cm |\n\n~~Beans~~']);
  await planner.open(sample);
  await planner.say('How far apart?');
  await expect(planner.conversation.getByRole('cell')).toHaveText(['Peas', '~5 cm or ~8 cm']);
  await expect(planner.conversation.locator('del')).toHaveText(['Beans']);
});
