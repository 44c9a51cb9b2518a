import { chromium } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/fixtures';
import { Planner } from './support/planner';
import { behindNginx } from './support/proxied';

test('a chosen theme repaints the plan, and is there before the app loads', async ({
  page,
  context,
  planner,
  plot,
}) => {
  const bed = await plot.addBed('Long bed');
  await planner.open(plot);
  const other = await context.newPage();
  await other.goto('/');
  const paper = { light: 'rgb(246, 241, 229)', dark: 'rgb(26, 28, 23)' };
  const body = page.locator('body');
  async function choose(name: string) {
    await planner.button('Account').click();
    await page.getByRole('menuitemradio', { name }).click();
  }

  await page.bringToFront();
  const light = await planner.pixels(bed);
  await choose('Dark');
  await expect(body).toHaveCSS('background-color', paper.dark);
  await expect(other.locator('body')).toHaveCSS('background-color', paper.dark);
  await expect.poll(() => planner.pixels(bed)).not.toBe(light);
  await planner.button('Account').click();
  await expect(page.getByRole('menuitemradio', { checked: true })).toHaveText('Dark');
  await expectAccessible(page, 'account menu');
  await page.keyboard.press('Escape');

  await other.route('**/assets/*.js', (route) => route.abort());
  await other.reload();
  await expect(other.locator('#root')).toBeEmpty();
  await expect(other.locator('body')).toHaveCSS('background-color', paper.dark);

  await page.emulateMedia({ colorScheme: 'dark' });
  await choose('Light');
  await expect(body).toHaveCSS('background-color', paper.light);
  await choose('System');
  await expect(body).toHaveCSS('background-color', paper.dark);
  await page.emulateMedia({ colorScheme: 'light' });
  await expect(body).toHaveCSS('background-color', paper.light);
});

test('the seventh tab works, and the first catches up', async ({ context, plot }) => {
  // A headless browser never hides a tab by itself.
  const show = ({ page }: Planner, shown: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, !shown);

  const tabs: Planner[] = [];
  while (tabs.length < 7) {
    const tab = new Planner(await context.newPage());
    if (tabs.length > 0) await show(tabs[tabs.length - 1], false);
    const streaming = tab.page.waitForResponse('**/events');
    await tab.open(plot);
    await streaming;
    tabs.push(tab);
  }
  await plot.addBed('Long bed');
  await expect(tabs[6].listed('Long bed')).toBeVisible();
  await show(tabs[0], true);
  await expect(tabs[0].listed('Long bed')).toBeVisible();
});

behindNginx(
  'Chromium can install the app from a sub-path',
  async ({ nginx, server, launchOptions }) => {
    await nginx.start(server.url);
    const site = `${nginx.origin}/garden/`;
    // A private window, which the usual context is, installs nothing.
    const profile = await chromium.launchPersistentContext('', {
      ...launchOptions,
      args: [...(launchOptions.args ?? []), '--ignore-certificate-errors'],
    });
    try {
      const page = await profile.newPage();
      const devtools = await profile.newCDPSession(page);
      const obstacles = async () =>
        (await devtools.send('Page.getInstallabilityErrors')).installabilityErrors;

      await page.goto(`${site}healthz`);
      expect(await obstacles(), 'a page that is no app').not.toEqual([]);
      await page.goto(`${site}gardens/1`);
      expect(await obstacles()).toEqual([]);
      const { errors, manifest } = await devtools.send('Page.getAppManifest');
      expect(errors).toEqual([]);
      expect(manifest).toMatchObject({ startUrl: site, scope: site });
    } finally {
      await profile.close();
    }
  },
);
