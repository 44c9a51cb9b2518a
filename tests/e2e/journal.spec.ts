import type { Locator } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/fixtures';
import { call } from './support/model';
import { Planner } from './support/planner';
import {
  choosePlant,
  downloadFrom,
  file,
  giveFiles,
  itemsOf,
  MARKUP,
  ODD_NAME,
  sidewaysPhoto,
} from './support/records';

const ENTRIES = /^Entries of/;

/** Whether a loaded image is tall, with its red half on top. */
const isUpright = (image: Locator) =>
  image.evaluate(async (element: HTMLImageElement) => {
    await element.decode();
    const brush = new OffscreenCanvas(10, 10).getContext('2d');
    brush?.drawImage(element, 0, 0, 10, 10);
    const red = (y: number) => (brush?.getImageData(8, y, 1, 1).data[0] ?? 0) > 128;
    return element.naturalHeight > element.naturalWidth && red(1) && !red(8);
  });

test('an entry on a planting keeps its text, shows photos upright, and is found, edited and brought back', async ({
  page,
  planner,
  gardener,
  plot,
}) => {
  const bed = await plot.addBed('West bed');
  await plot.fill(bed, 'Garlic');
  for (let day = 10; day <= 30; day++) {
    const entry = { body: `Rain, day ${day}`, observedAt: `2020-04-${day}` };
    await gardener.send('POST', `/gardens/${plot.id}/journal`, entry);
  }
  const entries = itemsOf(page, ENTRIES);
  const words = `${ODD_NAME}\n${MARKUP}`;

  await page.goto(`/gardens/${plot.id}?object=${bed.id}`);
  await planner.tab('Details').click();
  await page.getByRole('link', { name: 'Write a note' }).click();
  await expect(planner.field('What did you notice?')).toBeFocused();
  await page.keyboard.insertText(words);
  await planner.field('Planting').selectOption({ index: 1 });
  const photo = await sidewaysPhoto(page);
  await giveFiles(planner.button('Add photos'), photo, file('notes.jpg', 'No picture'), photo);
  await expect(page.getByRole('alert')).toContainText('notes.jpg');
  await expect(planner.button('Add entry')).toBeDisabled();
  await expectAccessible(page, 'writing an entry');
  await planner.button('Leave it out').click();
  await planner.button('Add entry').click();
  await expect(entries).toHaveCount(1);
  await expect(entries).toContainText('Garlic in West bed');
  expect(await entries.getByText(MARKUP).innerText()).toBe(words);
  await expect(planner.field('What did you notice?')).toBeEmpty();

  expect(await isUpright(planner.button('View photo 1').locator('img'))).toBe(true);
  await planner.button('View photo 1').click();
  const large = page.getByRole('dialog').getByRole('img');
  expect(await isUpright(large)).toBe(true);
  const served = await page.request.get((await large.getAttribute('src')) ?? '');
  expect((await served.body()).includes('Exif')).toBe(false);
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByRole('dialog')).toContainText('2 of 2');
  await expectAccessible(page, 'a photo');
  await page.keyboard.press('Escape');

  await planner.field('Show entries about').selectOption('All beds');
  await expect(entries).toHaveCount(20);
  await planner.button('Show older').click();
  await expect(entries).toHaveCount(22);
  await planner.field('Search the journal').fill('coeur');
  await expect(entries).toHaveCount(1);

  await planner.button('Edit entry').click();
  await planner.button('Remove photo 2').click();
  await planner.field('Entry').fill('Cœur has rust');
  await page.keyboard.press('Control+Enter');
  await expect(entries.locator('img')).toHaveCount(1);
  await planner.button('Delete entry').click();
  await expect(planner.heading('No entry matches')).toBeVisible();
  await planner.toast.getByRole('button', { name: 'Undo' }).click();
  await expect(entries).toContainText('Cœur has rust');
  expect(await isUpright(entries.locator('img'))).toBe(true);

  await entries.getByRole('link', { name: 'Garlic in West bed' }).click();
  await planner.tab('Details').click();
  await expect(page.getByRole('region', { name: 'Journal' })).toContainText('Cœur has rust');
});

test('"Note that the west bed has mildew" makes an entry on that bed, and Undo removes it', async ({
  page,
  planner,
  model,
  plot,
}) => {
  const bed = await plot.addBed('West bed');
  model.script([call('add_journal_entry', { body: 'Has mildew', object: 'west bed' })], ['Noted.']);
  await planner.open(plot);
  await planner.say('Note that the west bed has mildew');
  await expect(planner.changeCard.getByRole('button', { name: /^Undo/ })).toBeEnabled();

  await page.goto(`/gardens/${plot.id}/journal?object=${bed.id}`);
  await expect(itemsOf(page, ENTRIES)).toContainText([/West bed.*Has mildew/]);
  await page.getByRole('banner').getByRole('button', { name: /^Undo/ }).click();
  await expect(planner.heading('No entry matches')).toBeVisible();
});

test.describe('on a phone in Los Angeles, at 23:30 on 1 March', () => {
  test.use({
    timezoneId: 'America/Los_Angeles',
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
  });

  test('the camera’s photo and a harvest are of 1 March for a viewer in Auckland, who can’t edit', async ({
    page,
    browser,
    planner,
    plot,
    neighbour: _viewer,
    server,
  }) => {
    await plot.share('neighbour@example.com', 'viewer');
    await page.clock.setFixedTime('2026-03-01T23:30:00-08:00');
    await page.goto(`/gardens/${plot.id}/journal`);
    await expect(page.locator('input[capture=environment]')).toBeAttached();
    await giveFiles(planner.button('Take a photo'), await sidewaysPhoto(page));
    await planner.field('Day').fill('2026-03-01');
    await planner.button('Add entry').tap();
    await expect(itemsOf(page, ENTRIES)).toContainText('1 Mar 2026');
    await page.getByRole('link', { name: 'Harvests' }).tap();
    await choosePlant(page, 'Crop', 'Leek');
    await planner.field('Day').fill('2026-03-01');
    await planner.type('Count', '3');
    await expect(itemsOf(page, 'Harvests')).toContainText('1 Mar 2026');

    const abroad = await browser.newPage({ timezoneId: 'Pacific/Auckland', locale: 'en-GB' });
    await abroad.goto(`${server.url}/gardens/${plot.id}/journal`);
    await new Planner(abroad).signIn('neighbour@example.com');
    const editing = abroad.getByRole('button', { name: /^(Add|Log|Edit|Delete|Import)/ });
    await expect(itemsOf(abroad, ENTRIES)).toContainText('1 Mar 2026');
    await expect(editing).toHaveCount(0);
    await abroad.getByRole('link', { name: 'Harvests' }).click();
    await expect(itemsOf(abroad, 'Harvests')).toContainText('1 Mar 2026');
    await expect(itemsOf(abroad, 'By month').nth(2)).toHaveText('Mar 3');
    await expect(editing).toHaveCount(0);
    const csv = await downloadFrom(abroad.getByRole('button', { name: 'Export' }));
    expect(csv.buffer.toString()).toContain('2026-03-01');
    await abroad.close();
  });
});
