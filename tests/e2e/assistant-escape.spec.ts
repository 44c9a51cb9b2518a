import { test as base, expect } from './support/fixtures';
import { Gate } from './support/model';

/** A turn that is held in the middle of its reply, in the sample garden. */
const test = base.extend<{ heldTurn: Gate }>({
  heldTurn: async ({ planner, model, sample }, use) => {
    const gate = new Gate();
    model.script(['Let me think. ', gate, 'Try beans.']);
    await planner.open(sample);
    await planner.say('What should I grow?');
    await gate.reached;
    await use(gate);
  },
});

test('Escape on the plan deselects, and never stops the turn', async ({
  page,
  planner,
  sample,
  heldTurn,
}) => {
  const chip = page.getByTitle('What “this bed” means');
  await planner.click(await sample.object('Root bed'));
  await expect(chip).toHaveText('Root bed');

  await page.keyboard.press('Escape');
  await expect(chip).toBeHidden();
  await page.keyboard.press('Escape');
  // A Stop that has been pressed is disabled at once.
  expect(await planner.button('Stop').isEnabled()).toBe(true);

  heldTurn.open();
  await expect(planner.conversation).toContainText('Try beans.');
  await expect(planner.conversation).not.toContainText('Stopped early');
});

test('Escape in the chat deselects first, and then stops the turn', async ({
  page,
  planner,
  sample,
  heldTurn: _running,
}) => {
  const chip = page.getByTitle('What “this bed” means');
  await planner.click(await sample.object('Root bed'));
  await expect(chip).toHaveText('Root bed');

  await planner.field('Message').press('Escape');
  await expect(chip).toBeHidden();
  expect(await planner.button('Stop').isEnabled()).toBe(true);

  await page.keyboard.press('Escape');
  await expect(planner.conversation).toContainText('Stopped early by you');
});
