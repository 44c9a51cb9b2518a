import type { Locator } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { call } from './support/model';

const SCREEN = { width: 390, height: 844 };
const heightOf = async (part: Locator) => (await part.boundingBox())?.height ?? 0;

test.use({ viewport: SCREEN, hasTouch: true, isMobile: true });

test('the chat gets most of a phone, and Show on plan brings the plan back', async ({
  planner,
  model,
  sample,
}) => {
  model.script([call('clear_object', { object: 'Root bed' })], ['Cleared.']);
  await planner.open(sample);
  const viewport = await planner.viewport();
  await planner.tab('Assistant').tap();
  await planner.say('Clear the root bed');
  await expect(planner.changeCard).toBeVisible();
  expect(await heightOf(planner.conversation)).toBeGreaterThan(SCREEN.height * 0.6);

  await planner.button('Show on plan').tap();
  await expect(planner.conversation).toBeHidden();
  await expect.poll(() => planner.viewport()).toEqual(viewport);
  const bed = await sample.object('Root bed');
  await expect.poll(() => planner.isOutlined(bed)).toBe(true);

  await planner.tab('Details').tap();
  await expect(planner.canvas).toBeVisible();
});

test('with the keyboard up, the conversation still has half of what is left', async ({
  page,
  planner,
  sample,
}) => {
  const aboveKeyboard = { ...SCREEN, height: 500 };
  await planner.open(sample);
  await planner.tab('Assistant').tap();
  await page.setViewportSize(aboveKeyboard);
  await expect(planner.button('Send')).toBeInViewport({ ratio: 1 });
  expect(await heightOf(planner.conversation)).toBeGreaterThan(aboveKeyboard.height / 2);
});
