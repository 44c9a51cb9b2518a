import type { Locator } from '@playwright/test';
import type { FullGarden } from '../../frontend/src/api/types';
import type { Api, GardenApi } from './support/api';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/fixtures';

/** Three plantings of garlic that make one bar, in the first half of 2040. */
async function plantGarlic(gardener: Api, plot: GardenApi) {
  const bed = await plot.addBed('Long bed');
  for (const region of ['nw', 'ne', 'south'])
    await plot.fill(bed, 'garlic', { region, date: '2040-03-01', until: '2040-05-01' });
  const dates = async () => {
    const path = `/gardens/${plot.id}/full?from=1900-01-01`;
    const { plantings } = await gardener.send<FullGarden>('GET', path);
    return [...new Set(plantings.map((p) => `${p.plantedOn} ${p.removedOn}`))].join();
  };
  return { bed, dates };
}

async function middleOf(locator: Locator) {
  const box = await locator.boundingBox();
  if (!box) throw new Error('It is not visible');
  return { x: box.x + box.width / 2, y: box.y + box.height / 2, perDay: box.width / 61 };
}

test('a bar moves and stretches by mouse and by keyboard, one change set a gesture', async ({
  page,
  planner,
  gardener,
  plot,
}) => {
  const { dates } = await plantGarlic(gardener, plot);
  await page.goto(`/gardens/${plot.id}?date=2040-04-01`);
  await planner.button('Timeline view').click();
  const grip = (name: string) => page.getByRole('slider', { name, exact: true });
  const bar = grip('Garlic in Long bed');
  const { perDay } = await middleOf(bar);
  await expectAccessible(page, 'timeline');
  await expect(planner.button('Keyboard shortcuts')).toBeInViewport();

  async function drag(what: Locator, days: number) {
    const { x, y } = await middleOf(what);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + days * perDay, y, { steps: 5 });
  }
  async function dropGives(saved: string) {
    await page.mouse.up();
    await expect.poll(dates).toBe(saved);
  }

  await drag(bar, 10);
  await dropGives('2040-03-11 2040-05-11');
  await drag(grip('End of Garlic in Long bed'), 30);
  await dropGives('2040-03-11 2040-06-10');
  await drag(grip('Start of Garlic in Long bed'), 25);
  await dropGives('2040-04-05 2040-06-10');
  await expect(planner.listed('Long bed')).toContainText('Empty');

  await drag(bar, 40);
  await expect(bar).toHaveAttribute('aria-valuetext', '15 May 2040 to 20 Jul 2040');
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await expect(bar).toHaveAttribute('aria-valuetext', '5 Apr 2040 to 10 Jun 2040');

  for (const key of ['Shift+ArrowLeft', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await expect.poll(dates).toBe('2040-03-28 2040-06-02');
  for (const key of ['Tab', 'Tab', 'ArrowRight', 'ArrowRight', 'Shift+Tab'])
    await page.keyboard.press(key);
  await expect.poll(dates).toBe('2040-03-28 2040-06-04');
  const entries = (await plot.history()).filter(({ summary }) => summary.includes('the dates'));
  expect(entries).toHaveLength(5);

  await bar.dblclick();
  await planner.type('Cleared', '2040-01-01');
  await expect(planner.field('Cleared')).toHaveAccessibleDescription(/after it is planted/);
  await planner.type('Cleared', '');
  await expect.poll(dates).toBe('2040-03-28 null');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.keyboard.press('Control+z');
  await expect.poll(dates).toBe('2040-03-28 2040-06-04');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, colorScheme: 'dark' });

  test('a finger drags a bar and its end', async ({ page, context, planner, gardener, plot }) => {
    const { dates } = await plantGarlic(gardener, plot);
    await page.goto(`/gardens/${plot.id}?date=2040-03-15`);
    await planner.button('Timeline view').tap();
    const bar = page.getByRole('slider', { name: 'Garlic in Long bed', exact: true });
    const { perDay } = await middleOf(bar);
    await expect(planner.button('Draw a rectangle')).toBeHidden();
    const scale = await page.getByRole('img', { name: /^Scale/ }).boundingBox();
    const northEdge = await planner.at({ xCm: 0, yCm: 0 });
    expect(scale && scale.y + scale.height).toBeLessThan(northEdge.y);
    const screen = await context.newCDPSession(page);

    async function swipe(what: Locator, days: number) {
      const { x, y } = await middleOf(what);
      const touch = (type: 'touchStart' | 'touchMove', part: number) =>
        screen.send('Input.dispatchTouchEvent', {
          type,
          touchPoints: [{ x: x + part * days * perDay, y }],
        });
      await touch('touchStart', 0);
      for (const part of [0.5, 0.75]) await touch('touchMove', part);
      // The finger lifts before its last move can be drawn.
      await Promise.all([
        touch('touchMove', 1),
        screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
      ]);
    }

    await swipe(bar, 31);
    await expect.poll(dates).toBe('2040-04-01 2040-06-01');
    await swipe(page.getByRole('slider', { name: 'End of Garlic' }), -31);
    await expect.poll(dates).toBe('2040-04-01 2040-05-01');
    await expectAccessible(page, 'timeline');
  });
});

test('any day shows at once, from a tree of 1998 to a southern summer', async ({
  page,
  planner,
  gardener,
  plot,
}) => {
  await gardener.send('PATCH', `/gardens/${plot.id}`, { lastFrost: '09-20', firstFrost: '05-10' });
  const [orchard, bed] = [await plot.addBed('Orchard', { xCm: 700 }), await plot.addBed('Summer')];
  await plot.fill(orchard, 'apple', { date: '1998-03-01', count: 1 });
  await plot.fill(bed, 'tomato', { date: '2040-11-05', until: '2041-03-20' });
  const nextWeek = new Date(Date.now() + 7 * 86_400_000).toISOString().slice(0, 10);
  await plot.fill(bed, 'radish', { date: nextWeek, until: '2039-01-01' });

  await page.goto(`/gardens/${plot.id}?date=2041-01-10&object=${bed.id}`);
  await expect(planner.listed('Summer')).toHaveAttribute('aria-pressed', 'true');
  await expect(planner.listed('Summer')).toContainText('Tomato');
  await planner.button('Timeline view').click();
  await expect(page.getByRole('slider', { name: /^Tomato/ })).toHaveAttribute(
    'aria-valuetext',
    '5 Nov 2040 to 20 Mar 2041',
  );

  // Nothing below can come from the server.
  await page.route('**/api/**', (route) => route.abort());
  for (const [day, name, holds] of [
    ['1998-02-28', 'Orchard', 'Empty'],
    ['1998-03-01', 'Orchard', 'Apple'],
    [nextWeek, 'Summer', 'Radish'],
    ['2041-03-19', 'Summer', 'Tomato'],
  ]) {
    await planner.date.fill(day);
    await expect(planner.listed(name)).toContainText(holds);
  }
  await page.getByRole('slider', { name: 'Day shown' }).press('ArrowRight');
  await expect(planner.listed('Summer')).toContainText('Empty');
  await expect(page).toHaveURL(new RegExp(`\\?date=2041-03-20&object=${bed.id}&view=timeline$`));
});

test('a reload keeps the timeline or the list open', async ({ page, planner, plot }) => {
  await plot.addBed('Long bed');
  await planner.open(plot);
  for (const view of ['Timeline', 'List']) {
    await planner.button(`${view} view`).click();
    await expect(page).toHaveURL(new RegExp(`view=${view.toLowerCase()}$`));
    await page.reload();
    await expect(planner.button(`${view} view`)).toHaveAttribute('aria-pressed', 'true');
  }
  await planner.button('Drawing view').click();
  await expect(page).toHaveURL(new RegExp(`/gardens/${plot.id}$`));
});
