import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { Fingers } from './support/fingers';
import { expect, test } from './support/fixtures';
import { FAIRBANKS } from './support/places';
import { spot } from './support/planner';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

test('a garden is laid out from nothing with fingers', async ({ page, planner, plot }) => {
  await planner.open(plot);
  const fingers = await Fingers.on(planner);
  const objects = async () => (await plot.full()).objects;

  await test.step('draw, resize and move a bed', async () => {
    await planner.button('Draw a rectangle').tap();
    await fingers.drag(spot(100, 100), spot(400, 300));
    await expect.poll(objects).toMatchObject([{ name: 'Bed 1', widthCm: 300, heightCm: 200 }]);
    await fingers.drag(spot(400, 300), spot(600, 300), 12);
    await expect.poll(objects).toMatchObject([{ widthCm: 500, heightCm: 200 }]);
    await fingers.drag(spot(350, 200), spot(450, 200));
    await expect.poll(objects).toMatchObject([{ xCm: 450, yCm: 200 }]);
  });

  await test.step('tap out a polygon, and delete it with a pot', async () => {
    await planner.button('Draw a polygon').tap();
    await planner.field('What to draw').selectOption('Ground');
    await fingers.tap(spot(100, 500), spot(400, 500), spot(400, 700));
    await planner.button('Finish').tap();
    await planner.button('Draw an ellipse').tap();
    await planner.field('What to draw').selectOption('Pot');
    await fingers.tap(spot(800, 600));
    await expect.poll(objects).toMatchObject([{ shape: 'polygon' }, {}, { shape: 'ellipse' }]);
    await planner.button('Select several').tap();
    await fingers.tap(spot(350, 550));
    await expectAccessible(page, 'a tool in hand');
    await planner.button('Done').tap();
    await planner.button('Delete the selection').tap();
    await expect.poll(objects).toHaveLength(1);
    await planner.toast.getByRole('button', { name: 'Undo' }).tap();
    await expect.poll(objects).toHaveLength(3);
  });

  await test.step('pinch and pan', async () => {
    const { scale } = await planner.viewport();
    await fingers.pinch(spot(450, 200), 2);
    await expect.poll(async () => (await planner.viewport()).scale).toBeCloseTo(2 * scale);
    const { y } = await planner.viewport();
    await fingers.drag(spot(450, 200), spot(450, 300));
    await expect.poll(async () => (await planner.viewport()).y).toBeCloseTo(y + 200 * scale, 0);
    await planner.button('Fit the garden').tap();
  });

  await test.step('plant a row, and read it in the sheet', async () => {
    await planner.button('Plant one or a row').tap();
    await planner.pick('Lettuce');
    await expect(planner.button('Raise the panel')).toBeVisible();
    await expect.poll(async () => (await planner.viewport()).y).toBeGreaterThan(100);
    await fingers.drag(spot(250, 200), spot(650, 200));
    await expect.poll(() => plot.growing('Bed 1')).toMatchObject([{ plant: 'Lettuce' }]);
    const [{ count }] = await plot.growing('Bed 1');
    expect(count).toBeGreaterThan(10);
    await planner.tab('Details').tap();
    await expect(page.getByText(`${count} plants`)).toBeInViewport();
    await planner.button('Lower the panel').tap();
    await expect(page.getByText(`${count} plants`)).toBeHidden();
  });

  await test.step('fill a bed, with the count and the button in sight', async () => {
    await planner.button('Done').tap();
    await fingers.tap(spot(450, 140));
    await expect(planner.button('Raise the panel')).toHaveText('Bed 1 · Lettuce');
    const { scale } = await planner.viewport();
    await planner.tab('Plants').tap();
    await expect.poll(async () => (await planner.viewport()).scale).toBeGreaterThan(scale);
    await planner.button('Fill a bed').tap();
    await expect(page.getByRole('status').filter({ hasText: 'plants from' })).toBeInViewport();
    await expect(planner.button('Plant')).toBeInViewport();
  });

  await test.step('clear one crop of two', async () => {
    await plot.fill(await plot.object('Bed 1'), 'radish');
    await planner.tab('Details').tap();
    await planner.button('Clear').tap();
    await page.getByRole('menuitem', { name: 'Only the Lettuce' }).tap();
    await expect.poll(() => plot.growing('Bed 1')).toMatchObject([{ plant: 'Radish' }]);
  });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await test.step('on its side, the plan keeps most of the height', async () => {
    await page.setViewportSize({ width: 667, height: 375 });
    await expect
      .poll(async () => (await planner.canvas.boundingBox())?.height)
      .toBeGreaterThan(250);
  });
});

/** The names of the controls that lie under the toast. */
const underTheToast = (page: Page) =>
  page.locator('.toast').evaluate((toast) => {
    const over = toast.getBoundingClientRect();
    const covered = [...document.querySelectorAll('a, button, input, select')].filter((control) => {
      const box = control.getBoundingClientRect();
      const isBeside = box.right <= over.left || over.right <= box.left;
      const isClear = isBeside || box.bottom <= over.top || over.bottom <= box.top;
      return !isClear && !toast.contains(control);
    });
    return covered.map((control) => control.ariaLabel ?? control.textContent);
  });

test('a toast covers no control on the plan, or at the end of a page', async ({
  page,
  planner,
  plot,
}) => {
  const bed = await plot.addBed('West bed');
  await plot.fill(bed, 'kale');
  await page.goto(`/gardens/${plot.id}?object=${bed.id}`);
  await planner.tab('Details').tap();
  await planner.button('Clear').tap();
  await page.getByRole('menuitem').first().tap();
  await expect(planner.toast).toContainText('Cleared');
  // A toast that has the focus stays.
  const holdToast = () => planner.button('Dismiss').focus();
  await holdToast();
  expect(await underTheToast(page), 'with the sheet raised').toEqual([]);
  await planner.button('Lower the panel').tap();
  await holdToast();
  await expect(planner.button('Delete the selection')).toBeVisible();
  expect(await underTheToast(page), 'with the sheet lowered').toEqual([]);

  await page.getByRole('link', { name: 'Journal', exact: true }).tap();
  await planner.field('What did you notice?').fill('A line\n'.repeat(30));
  await planner.button('Add entry').tap();
  await expect(planner.toast).toContainText('journal');
  await holdToast();
  await page.locator('.garden-page').evaluate((shown) => shown.scrollTo(0, shown.scrollHeight));
  expect(await underTheToast(page), 'at the end of the journal').toEqual([]);

  await page.getByRole('link', { name: 'Harvests', exact: true }).tap();
  await expect(planner.heading('Harvests'), 'the next page opens at its top').toBeInViewport();
});

test('the button that fills a bed tells of warnings that are out of sight', async ({
  page,
  planner,
  plot,
}) => {
  await plot.configure(FAIRBANKS);
  const bed = await plot.addBed('West bed');
  await page.goto(`/gardens/${plot.id}?object=${bed.id}&date=2040-01-15`);
  await planner.tab('Plants').tap();
  await planner.pick('Basil');
  await page.getByRole('button', { name: /^See \d warnings?$/ }).tap();
  await expect(page.locator('.fill-warnings .notice').first()).toBeInViewport();
  await expect(planner.button('Plant')).toBeInViewport();
});
