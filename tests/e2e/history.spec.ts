import { expectAccessible } from './support/axe';
import { expect, test } from './support/fixtures';
import { plantId } from './support/season';

for (const [choice, name, badge] of [
  ['Skip', 'Bean bed', 'Partly undone'],
  ['Overwrite', 'Long bed', 'Reverted'],
]) {
  test(`a revert that meets a later edit offers to ${choice.toLowerCase()}`, async ({
    page,
    planner,
    plot,
  }) => {
    const bed = await plot.addBed('Long bed');
    await plot.edit(bed, { name: 'Salad bed', widthCm: 300 });
    await plot.edit(bed, { name: 'Bean bed' });
    await planner.open(plot);
    await planner.tab('History').click();
    const entries = page.getByRole('list', { name: 'History' }).getByRole('listitem');

    await entries
      .nth(1)
      .getByRole('button', { name: /^Revert/ })
      .click();
    await expect(page.getByRole('list', { name: 'Conflicts' })).toContainText(/name/i);
    expect(await plot.object('Bean bed')).toMatchObject({ widthCm: 300 });

    await planner.button(choice).click();
    await expect(entries.nth(2)).toContainText(badge);
    expect(await plot.object(name)).toMatchObject({ id: bed.id, widthCm: 240 });
  });
}

test('after Skip, the toast and History say what stayed, also after a reload', async ({
  page,
  planner,
  plot,
  neighbour,
}) => {
  await plot.share('neighbour@example.com', 'editor');
  const bed = await plot.addBed('Long bed');
  await plot.edit(bed, { name: 'Salad bed', widthCm: 300 });
  const [{ summary }] = await plot.history();
  await neighbour.send('PATCH', `/objects/${bed.id}`, { name: 'Bean bed' });
  await planner.open(plot);
  await page.keyboard.press('Control+z');
  await planner.button('Skip').click();
  await expect(planner.toast).toContainText(`Partly undone: ${summary}`);
  await expect(planner.toast).toContainText(/name of Bean bed/);

  await planner.open(plot);
  await planner.tab('History').click();
  const history = page.getByRole('list', { name: 'History' });
  await expect(history.getByText('Partly undone', { exact: true })).toHaveCount(1);
  await expect(history.getByRole('list', { name: 'What stayed' })).toContainText(
    'name of Bean bed',
  );
  await expect(history).not.toContainText('Reverted');
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page, `a partly undone entry, ${colorScheme}`);
  }

  await planner.button(`Redo: ${summary}`).click();
  await expect(history.getByRole('list', { name: 'What stayed' })).toHaveCount(0);
  expect(await plot.object('Bean bed')).toMatchObject({ widthCm: 300 });
});

test('Undo straight after Revert takes back the revert, and no other edit', async ({
  page,
  planner,
  plot,
}) => {
  await plot.addBed('First bed');
  const [{ summary }] = await plot.history();
  await plot.addBed('Second bed', { xCm: 700 });
  await planner.open(plot);
  await planner.tab('History').click();
  await planner.button(`Revert: ${summary}`).click();
  await expect(planner.listed('First bed')).toBeHidden();

  await page.keyboard.press('Control+z');
  await expect(planner.listed('First bed')).toBeVisible();
  await expect(planner.listed('Second bed')).toBeVisible();
  await expect(planner.toast).toContainText('First bed');
});

test('Undo straight after Overwrite brings back what was overwritten', async ({
  planner,
  plot,
  neighbour,
}) => {
  await plot.share('neighbour@example.com', 'editor');
  const bed = await plot.addBed('Long bed');
  await plot.addBed('Far bed', { xCm: 700 });
  await plot.edit(bed, { name: 'Salad bed' });
  await neighbour.send('PATCH', `/objects/${bed.id}`, { name: 'Bean bed' });
  await planner.open(plot);
  await planner.button('Undo last edit').click();
  await planner.button('Overwrite').click();
  await expect(planner.listed('Long bed')).toBeVisible();
  await expect(planner.toast).toContainText('1 conflict overwritten');

  await planner.button('Undo last edit').click();
  await expect(planner.listed('Bean bed')).toBeVisible();
  await expect(planner.listed('Far bed')).toBeVisible();
});

test('a toast’s Undo takes back what it names, and Redo brings that back', async ({
  page,
  planner,
  plot,
}) => {
  const bed = await plot.addBed('Long bed');
  await planner.open(plot);
  await planner.click(bed);
  await page.keyboard.press('Delete');
  await expect(planner.toast).toContainText('Deleted Long bed');
  await plot.addBed('Far bed', { xCm: 700 });

  await planner.toast.getByRole('button', { name: 'Undo' }).click();
  await expect(planner.listed('Long bed')).toBeVisible();
  await expect(planner.listed('Far bed')).toBeVisible();
  await planner.button('Redo last edit').click();
  await expect(planner.listed('Long bed')).toBeHidden();
  await expect(planner.listed('Far bed')).toBeVisible();
});

test('a planting whose plant has gone is not offered Overwrite', async ({
  page,
  planner,
  plot,
  gardener,
}) => {
  const bed = await plot.addBed('Long bed');
  const variety = { name: 'Long Scarlet', basedOnId: await plantId(gardener, 'radish') };
  const plant = await gardener.send<{ id: number }>('POST', '/plants', variety);
  await plot.fill(bed, 'radish', { plantId: plant.id, count: 10 });
  await gardener.send('DELETE', `/objects/${bed.id}`);
  await gardener.send('DELETE', `/plants/${plant.id}`);
  await planner.open(plot);
  await planner.button('Undo last edit').click();
  await expect(page.getByRole('list', { name: 'Conflicts' })).toContainText(
    /plant that has been deleted/,
  );
  await expect(planner.button('Overwrite')).toHaveCount(0);

  await planner.button('Skip').click();
  await expect(planner.listed('Long bed')).toBeVisible();
  await expect(planner.toast).toContainText(/Partly undone.*plant that has been deleted/);
  expect(await plot.growing('Long bed')).toEqual([]);
});

test('history is paged', async ({ page, planner, plot, gardener }) => {
  const bed = await plot.addBed('Long bed');
  const firstPage = () =>
    gardener.send<{ items: object[]; next: unknown }>('GET', `/gardens/${plot.id}/history`);
  for (let xCm = 301; (await firstPage()).next === null; xCm++) await plot.edit(bed, { xCm });
  const { length } = (await firstPage()).items;

  await planner.open(plot);
  await planner.tab('History').click();
  const entries = page.getByRole('list', { name: 'History' }).getByRole('listitem');
  await expect(entries).toHaveCount(length);
  await planner.button('Show older').click();
  await expect(entries).toHaveCount(length + 1);
  await expect(planner.button('Show older')).toHaveCount(0);
});

test('someone else’s edit appears live, under their name', async ({
  page,
  planner,
  plot,
  neighbour,
}) => {
  await plot.share('neighbour@example.com', 'editor');
  const bed = await plot.addBed('Long bed');
  await planner.open(plot);
  await planner.tab('History').click();
  await neighbour.send('PATCH', `/objects/${bed.id}`, { name: 'Shared bed' });
  await expect(planner.listed('Shared bed')).toBeVisible();
  await expect(
    page.getByRole('list', { name: 'History' }).getByRole('listitem').first(),
  ).toContainText('Neighbour');
});

test('a lost connection is shown, and resumes from the last event', async ({
  page,
  planner,
  plot,
  server,
}) => {
  await planner.open(plot);
  await plot.addBed('First bed');
  await expect(planner.listed('First bed')).toBeVisible();
  const { seq } = await plot.full();

  await server.kill();
  await expect(planner.status).toHaveText('Saved · Offline');
  const resumed = page.waitForRequest(/\/events\?/);
  await server.restart();
  await plot.addBed('Second bed', { xCm: 700 });
  expect(new URL((await resumed).url()).searchParams.get('since')).toBe(String(seq));
  await expect(planner.listed('Second bed')).toBeVisible();
  await expect(planner.status).toHaveText('Saved');
});

test('a hidden tab gives up its stream, and catches up when shown', async ({
  page,
  planner,
  plot,
}) => {
  // A headless browser never hides a page by itself.
  const setHidden = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);

  const streaming = page.waitForResponse(/\/events\?/);
  await planner.open(plot);
  await streaming;
  const closed = page.waitForEvent('requestfailed', (request) =>
    request.url().includes('/events?'),
  );
  await setHidden(true);
  await closed;

  await plot.addBed('Long bed');
  await setHidden(false);
  await expect(planner.listed('Long bed')).toBeVisible();
});

test('an entry lists its changes and shows them on the plan', async ({ page, planner, plot }) => {
  const [bed, other] = [await plot.addBed('Long bed'), await plot.addBed('Far bed', { xCm: 700 })];
  await plot.fill(bed, 'garlic', { count: 12, date: '2040-03-01' });
  await planner.open(plot);
  await planner.tab('History').click();
  const entry = page.getByRole('list', { name: 'History' }).getByRole('listitem').first();
  await expect(entry).toContainText('Gardener, ');

  await entry.getByRole('button', { expanded: false }).click();
  const change = entry.getByRole('list', { name: 'Changes' }).getByRole('button');
  await expect(change).toHaveText(/12 .*Garlic/i);
  await expect.poll(() => planner.isOutlined(bed)).toBe(true);
  expect(await planner.isOutlined(other)).toBe(false);
  await change.click();
  await expect(planner.date).toHaveValue('2040-03-01');
  await expect(planner.listed('Long bed')).toContainText('Garlic');
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page, `an open entry, ${colorScheme}`);
  }

  await entry.getByRole('button', { expanded: true }).click();
  await expect.poll(() => planner.isOutlined(bed)).toBe(false);
});

test('undo and redo survive a reload, and pass over other people’s edits', async ({
  page,
  planner,
  plot,
  neighbour,
}) => {
  await plot.share('neighbour@example.com', 'editor');
  const bed = await plot.addBed('Long bed');
  await plot.edit(bed, { name: 'Bean bed' });
  await neighbour.send('PATCH', `/objects/${bed.id}`, { widthCm: 300 });

  await planner.open(plot);
  await page.keyboard.press('Control+z');
  await expect(planner.listed('Long bed')).toBeVisible();
  await planner.saved();
  await planner.open(plot);
  await page.keyboard.press('Control+Shift+z');
  await expect(planner.listed('Bean bed')).toBeVisible();
  await planner.saved();
  expect(await plot.object('Bean bed')).toMatchObject({ widthCm: 300 });
});
