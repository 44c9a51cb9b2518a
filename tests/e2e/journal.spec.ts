import type { Locator, Page, Route } from '@playwright/test';
import type { components } from '../../frontend/src/api/schema.gen';
import type { Api } from './support/api';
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

type JournalEntry = components['schemas']['JournalEntry'];

const ENTRIES = /^Entries of/;

const journalOf = async (api: Api, gardenId: number) =>
  (await api.send<{ items: JournalEntry[] }>('GET', `/gardens/${gardenId}/journal`)).items;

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

  await planner.saved();
  // Until then, the photo is shown from this device.
  await expect(planner.button('View photo 1').locator('img')).toHaveAttribute(
    'src',
    /\/thumbnail$/,
  );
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
  await expect(planner.toast).toContainText('Deleted the entry');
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

/** Writes an entry with so many new photos. */
async function entryWithPhotos(page: Page, api: Api, gardenId: number, count: number) {
  const { buffer } = await sidewaysPhoto(page);
  const photoIds: number[] = [];
  while (photoIds.length < count) {
    const uploaded = await page.request.post(`/api/v1/gardens/${gardenId}/photos`, {
      data: buffer,
      headers: { 'content-type': 'image/jpeg' },
    });
    photoIds.push((await uploaded.json()).id);
  }
  const entry = { body: 'Slugs', photoIds };
  const { id } = await api.send<{ id: number }>('POST', `/gardens/${gardenId}/journal`, entry);
  return { id, photoIds };
}

test('a removed photo is no longer served, and an owner erases one or all', async ({
  page,
  planner,
  gardener,
  plot,
}) => {
  const { photoIds } = await entryWithPhotos(page, gardener, plot.id, 3);
  const removed = itemsOf(page, 'Removed photos');
  // From the page, so that the browser's cache has its say.
  const statusOf = (id: number) =>
    page.evaluate(async (url) => (await fetch(url)).status, `/api/v1/photos/${id}/thumbnail`);
  await page.goto(`/gardens/${plot.id}/journal`);
  expect(await statusOf(photoIds[0])).toBe(200);
  await planner.button('Removed photos').click();
  await expect(planner.heading('No removed photos')).toBeVisible();
  await planner.button('Close').click();

  await planner.button('Delete entry').click();
  await expect(planner.heading('Nothing written yet')).toBeVisible();
  await expect.poll(() => statusOf(photoIds[0])).toBe(404);
  await planner.button('Removed photos').click();
  await expect(removed).toHaveCount(3);
  expect(await isUpright(removed.first().locator('img'))).toBe(true);
  await expectAccessible(page, 'removed photos');

  await planner.button('Erase photo 1').click();
  await planner.button('Cancel').click();
  await planner.button('Erase photo 1').click();
  await planner.button('Erase for good').click();
  await expect(removed).toHaveCount(2);
  await planner.button('Close').click();

  await planner.button('Undo last edit').click();
  const shown = itemsOf(page, ENTRIES).getByRole('button', { name: /^View photo/ });
  await expect(shown).toHaveCount(2);
  for (const photo of await shown.all()) expect(await isUpright(photo.locator('img'))).toBe(true);

  await planner.button('Delete entry').click();
  await expect(planner.heading('Nothing written yet')).toBeVisible();
  await planner.saved();
  await planner.button('Removed photos').click();
  await expect(removed).toHaveCount(2);
  await planner.button('Erase all').click();
  await expect(planner.heading('Erase 2 photos?')).toBeVisible();
  await planner.button('Erase for good').click();
  await expect(planner.heading('No removed photos')).toBeVisible();
  await expect(planner.toast).toContainText('Erased 2 photos.');
});

test('Erase all reaches every page, and keeps a photo that has come back', async ({
  page,
  planner,
  gardener,
  plot,
}) => {
  const removedPhotos = () =>
    gardener.send<{ items: object[]; next: unknown }>('GET', `/gardens/${plot.id}/removed-photos`);
  let count = 1;
  while ((await removedPhotos()).next === null) {
    const entry = await entryWithPhotos(page, gardener, plot.id, 10);
    await gardener.send('DELETE', `/journal/${entry.id}`);
    count += 10;
  }
  const last = await entryWithPhotos(page, gardener, plot.id, 1);
  await gardener.send('DELETE', `/journal/${last.id}`);

  await page.goto(`/gardens/${plot.id}/journal`);
  await planner.button('Removed photos').click();
  await planner.button('Erase all').click();
  await expect(planner.heading(`Erase ${count} photos?`)).toBeVisible();
  await gardener.send('POST', `/gardens/${plot.id}/undo`, {});
  await planner.button('Erase for good').click();
  await expect(planner.toast).toContainText(`Erased ${count - 1} photos. Kept 1 photo`);
  expect((await removedPhotos()).items).toEqual([]);
  expect((await page.request.get(`/api/v1/photos/${last.photoIds[0]}`)).status()).toBe(200);
});

test('an editor is not offered removed photos', async ({ page, planner, neighbour }) => {
  const garden = await neighbour.emptyGarden();
  await garden.share('gardener@example.com', 'editor');
  await page.goto(`/gardens/${garden.id}/journal`);
  await expect(planner.button('Add entry')).toBeVisible();
  await expect(planner.button('Removed photos')).toHaveCount(0);
});

test('a photo that is removed while a page still names it is no broken image', async ({
  page,
  planner,
  gardener,
  plot,
}) => {
  const entry = await entryWithPhotos(page, gardener, plot.id, 1);
  // The page hears of no change, and gets to the photo only once it has gone.
  await page.route(/\/(events|changes)\?/, () => {});
  const asked = new Promise<Route>((hold) => page.route('**/thumbnail', hold, { times: 1 }));
  await page.goto(`/gardens/${plot.id}/journal`);
  const thumbnail = await asked;
  await gardener.send('PATCH', `/journal/${entry.id}`, { photoIds: [] });
  await thumbnail.continue();

  await expect(page.getByRole('img', { name: 'Photo not available' })).toBeVisible();
  await planner.button('View photo 1').click();
  await expect(page.getByRole('dialog')).toContainText('This photo didn’t load');
  await expect(page.locator('img[src*="/photos/"]')).toHaveCount(0);
});

test('a draft keeps its bed and its photos, and what is written offline merges with others’ edits', async ({
  page,
  context,
  planner,
  gardener,
  plot,
}) => {
  const bed = await plot.addBed('West bed');
  const shared = await entryWithPhotos(page, gardener, plot.id, 2);
  const spare = await entryWithPhotos(page, gardener, plot.id, 1);
  await gardener.send('DELETE', `/journal/${spare.id}`);
  const photo = await sidewaysPhoto(page);
  const entries = itemsOf(page, ENTRIES);
  const editForm = page.getByRole('form', { name: 'Edit entry' });
  const press = (words: string, name: string) =>
    entries.filter({ hasText: words }).getByRole('button', { name }).click();

  await page.goto(`/gardens/${plot.id}/journal?object=${bed.id}`);
  await planner.field('What did you notice?').fill('Rust');
  await giveFiles(planner.button('Add photos'), photo, photo);
  await expect(itemsOf(page, 'Photos to keep').locator('img')).toHaveCount(2);
  await page.goto(`/gardens/${plot.id}/journal`);
  await expect(planner.field('What did you notice?')).toHaveValue('Rust');
  await expect(planner.field('About')).toHaveValue(String(bed.id));
  expect(await isUpright(itemsOf(page, 'Photos to keep').last().locator('img'))).toBe(true);

  await context.setOffline(true);
  await planner.button('Add entry').click();
  await expect(entries.first()).toContainText(/West bed.*Not sent yet.*Rust/);
  await press('Rust', 'View photo 2');
  expect(await isUpright(page.getByRole('dialog').getByRole('img'))).toBe(true);
  await page.keyboard.press('Escape');
  await press('Rust', 'Edit entry');
  await planner.button('Remove photo 1').click();
  await planner.field('Entry').fill('Rust on the leeks');
  await planner.button('Save').click();

  await planner.field('What did you notice?').fill('A slip');
  await planner.button('Add entry').click();
  await press('A slip', 'Delete entry');

  await press('Slugs', 'Edit entry');
  await planner.button('Remove photo 1').click();
  await giveFiles(editForm.getByRole('button', { name: 'Add photos' }), photo);
  await expect(editForm.getByRole('img', { name: photo.name })).toBeVisible();
  await planner.button('Save').click();
  await planner.field('Search the journal').fill('leek');
  await expect(entries).toHaveCount(1);
  await planner.field('Search the journal').clear();
  await expect(entries.getByText('Not sent yet')).toHaveCount(2);
  await expectAccessible(page, 'entries that aren’t sent');

  // An edit that is still being typed follows its entry from the temporary id to the saved one.
  await press('Rust', 'Edit entry');
  await planner.field('Entry').fill('Rust on all the leeks');

  const theirs = { body: 'Slugs and snails', photoIds: [...shared.photoIds, ...spare.photoIds] };
  await gardener.send('PATCH', `/journal/${shared.id}`, theirs);
  await gardener.send('DELETE', `/objects/${bed.id}`);
  await context.setOffline(false);
  await expect(entries.last()).toContainText('Slugs and snails');
  await expect(entries.getByText('Not sent yet')).toHaveCount(0);
  await planner.saved();
  expect(await journalOf(gardener, plot.id)).toMatchObject([
    { body: 'Rust on the leeks', objectId: null, photoIds: [expect.any(Number)] },
    { body: theirs.body, photoIds: [shared.photoIds[1], spare.photoIds[0], expect.any(Number)] },
  ]);

  await page.reload();
  await expect(planner.field('Entry')).toHaveValue('Rust on all the leeks');
  await planner.button('Save').click();
  await expect(editForm).toHaveCount(0);
  await planner.saved();
  expect((await journalOf(gardener, plot.id))[0].body).toBe('Rust on all the leeks');
  await expect(planner.field('What did you notice?')).toBeEmpty();
});

test('a finished upload is made again only if the server has deleted it', async ({
  page,
  planner,
  gardener,
  plot,
}) => {
  const uploadedIds: number[] = [];
  let attempts = 0;
  await page.route('**/photos', async (route) => {
    if (++attempts === 2) return route.abort();
    const response = await route.fetch();
    uploadedIds.push((await response.json()).id);
    await route.fulfill({ response });
  });
  await page.goto(`/gardens/${plot.id}/journal`);
  const entrySent = new Promise<Route>((hold) =>
    page.route('**/api/**/journal', hold, { times: 1 }),
  );
  const photo = await sidewaysPhoto(page);
  await giveFiles(planner.button('Add photos'), photo, photo);
  await planner.button('Add entry').click();
  const entry = await entrySent;
  expect({ attempts, uploads: uploadedIds.length }).toEqual({ attempts: 3, uploads: 2 });

  const thumbnail = planner.button('View photo 1').locator('img');
  await expect(thumbnail).toHaveAttribute('src', /^blob:/);
  const element = await thumbnail.elementHandle();
  await gardener.send('DELETE', `/photos/${uploadedIds[0]}`);
  await entry.continue();
  await expect(thumbnail).toHaveAttribute('src', /\/thumbnail$/);
  expect(await element?.evaluate((image) => image.isConnected)).toBe(true);
  expect(await journalOf(gardener, plot.id)).toMatchObject([{ photoIds: uploadedIds.slice(2) }]);
});

test('an edit of an entry that someone deletes is kept as a new entry, typed or sent', async ({
  page,
  context,
  planner,
  gardener,
  plot,
}) => {
  const path = `/gardens/${plot.id}/journal`;
  const first = await gardener.send<JournalEntry>('POST', path, { body: 'Frost' });
  await page.goto(path);
  await planner.button('Edit entry').click();
  await planner.field('Entry').fill('Frost took the beans');
  await gardener.send('DELETE', `/journal/${first.id}`);
  const stranded = page.getByRole('region', { name: 'Edit of a deleted entry' });
  await expect(stranded.getByLabel('What did you notice?')).toHaveValue('Frost took the beans');
  await stranded.getByRole('button', { name: 'Add entry' }).click();
  await expect(stranded).toHaveCount(0);
  await planner.saved();
  const [second] = await journalOf(gardener, plot.id);
  expect(second.body).toBe('Frost took the beans');

  await context.setOffline(true);
  await planner.button('Edit entry').click();
  await planner.field('Entry').fill('Frost took the beans and squash');
  await planner.button('Save').click();
  await gardener.send('DELETE', `/journal/${second.id}`);
  await context.setOffline(false);
  await planner.toast.getByRole('button', { name: 'Review' }).click();
  await planner.button('Add as a new entry').click();
  await expect
    .poll(() => journalOf(gardener, plot.id))
    .toMatchObject([{ body: 'Frost took the beans and squash', observedAt: second.observedAt }]);
  await expect(planner.button('Add as a new entry')).toHaveCount(0);
});

test('entries that are too old for the device follow from the server, and need a connection', async ({
  page,
  context,
  planner,
  gardener,
  plot,
}) => {
  const path = `/gardens/${plot.id}/journal`;
  // Together they are more text than a replica holds.
  for (let index = 0; index < 170; index++) {
    const observedAt = new Date(Date.UTC(2020, 0, 1 + index)).toISOString().slice(0, 10);
    const topic = index % 10 === 0 ? 'Ladybirds' : 'Rain';
    const body = `${topic} ${index}.${' '.repeat(19_900)}.`;
    await gardener.send('POST', path, { body, observedAt });
  }
  const replica = await gardener.send<{ journal: object[] }>('GET', `/gardens/${plot.id}/replica`);
  expect(replica.journal.length).toBeLessThan(120);
  const entries = itemsOf(page, ENTRIES);
  const olderNeedServer = page.getByText('Older entries need a connection');

  await page.goto(path);
  await expect(entries).toHaveCount(20);
  await context.setOffline(true);
  await planner.field('Search the journal').fill('lady');
  await expect(olderNeedServer).toBeVisible();
  await expect(entries.first()).toContainText('Ladybirds 160.');
  await context.setOffline(false);
  const found = Array.from({ length: 17 }, (_, index) => `Ladybirds ${160 - index * 10}.`);
  await expect(entries).toHaveCount(17);
  await expect(entries).toContainText(found);

  await planner.field('Search the journal').clear();
  for (let shown = 20; shown < 170; shown += 20) {
    await expect(entries).toHaveCount(shown);
    await planner.button('Show older').click();
  }
  await expect(entries).toHaveCount(170);

  await context.setOffline(true);
  await entries.last().getByRole('button', { name: 'Delete entry' }).click();
  await entries.last().getByRole('button', { name: 'Edit entry' }).click();
  await planner.field('Entry').fill('Hail');
  await entries.last().getByLabel('Day').fill('2019-12-24');
  await planner.button('Save').click();
  await expect(entries.last()).toContainText(/24 Dec 2019.*Not sent yet.*Hail/);
  await context.setOffline(false);
  await expect(entries.last()).toHaveText('24 Dec 2019Hail');
  await expect(entries).toHaveCount(169);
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
    await planner.saved();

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

test('photos beyond the twentieth are named once, and the entry is saved without them', async ({
  page,
  planner,
  gardener,
  plot,
}) => {
  await page.goto(`/gardens/${plot.id}/journal`);
  const { buffer } = await sidewaysPhoto(page);
  const photos = Array.from({ length: 23 }, (_, index) => file(`${index + 1}.jpg`, buffer));
  await giveFiles(planner.button('Add photos'), ...photos);
  await expect(page.getByRole('alert')).toContainText(
    '21.jpg and 2 more: An entry holds at most 20 photos.',
  );
  await planner.button('Leave them out').click();
  await planner.button('Add entry').click();
  await expect.poll(async () => (await journalOf(gardener, plot.id))[0]?.photoIds).toHaveLength(20);
});
