import type { FullGarden, Plant, Planting } from '../../frontend/src/api/types';
import type { Api, GardenApi } from './support/api';
import { expect, test } from './support/fixtures';
import { spot } from './support/planner';

test.use({ assistant: false });

async function everyPlanting(gardener: Api, plot: GardenApi) {
  const path = `/gardens/${plot.id}/full?from=1900-01-01`;
  const { plantings } = await gardener.send<FullGarden>('GET', path);
  return plantings.sort((a, b) => a.id - b.id);
}

async function plantId(gardener: Api, name: string) {
  return (await gardener.send<{ items: Plant[] }>('GET', `/plants?q=${name}`)).items[0].id;
}

/** Three lettuces across a bed's centre from 1 March 2040. The eastern one is pulled on the 20th. */
async function plantAndThin(gardener: Api, bedId: number) {
  const row = await gardener.send<Planting>('POST', `/objects/${bedId}/plantings`, {
    plantId: await plantId(gardener, 'lettuce'),
    points: [-30, 0, 30].map((x) => [x, 0]),
    spacingCm: 30,
    plantedOn: '2040-03-01',
    removedOn: '2040-05-01',
  });
  await gardener.send('POST', `/plantings/${row.id}/pull`, {
    points: [[30, 0]],
    date: '2040-03-20',
  });
}

test('Delete takes the crop that has the focus, and never its bed or another', async ({
  page,
  planner,
  plot,
}) => {
  const bed = await plot.addBed('Long bed');
  await plot.addBed('Spare bed', { xCm: 700 });
  await plot.fill(bed, 'garlic', { region: 'west' });
  await plot.fill(bed, 'leek', { region: 'east' });
  const growing = async () => (await plot.growing('Long bed')).map(({ plant }) => plant).sort();
  const bar = (crop: string) => page.getByRole('slider', { name: new RegExp(`^${crop} in Long`) });
  async function leavesOnly(crop: string) {
    await expect.poll(growing).toEqual([crop]);
    await planner.button('Undo last edit').click();
    await expect.poll(growing).toEqual(['Garlic', 'Leek']);
  }
  await planner.open(plot);
  await planner.button('Timeline view').click();

  await test.step('a bar that was clicked, by key or by button', async () => {
    await bar('Garlic').click();
    await page.keyboard.press('Delete');
    await leavesOnly('Leek');
    await bar('Leek').click();
    await planner.button('Delete the selection').click();
    await leavesOnly('Garlic');
  });

  await test.step('a bar reached by keyboard while its bed is selected', async () => {
    await planner.listed('Long bed').click();
    await bar('Garlic').press('Delete');
    await page.keyboard.press('Delete');
    await leavesOnly('Leek');
    await planner.listed('Long bed').click();
    await bar('Leek').press('ControlOrMeta+x');
    await leavesOnly('Garlic');
  });

  await test.step('a crop in Details, and in the list', async () => {
    await planner.listed('Long bed').click();
    const listed = page.getByRole('list', { name: 'Growing', exact: true });
    await listed.getByRole('button', { name: /^Leek/ }).press('Delete');
    await leavesOnly('Garlic');
    await planner.button('List view').click();
    await planner.listed('Long bed').click();
    await planner.button('Dates of Garlic in Long bed').press('Delete');
    await leavesOnly('Leek');
  });

  await test.step('with the focus on another bed or in the history, nothing', async () => {
    const { seq } = await plot.full();
    await planner.listed('Long bed').click();
    await planner.button('Edit Spare bed').press('Delete');
    await expect(planner.toast).toContainText('Select Spare bed first.');
    await planner.tab('History').click();
    await page.getByRole('list', { name: 'History' }).getByRole('button').first().press('Delete');
    await expect(planner.listed('Long bed')).toBeVisible();
    expect((await plot.full()).seq).toBe(seq);
  });
});

test('pulled plants go with their patch as it is moved, spaced, cut and deleted', async ({
  page,
  planner,
  gardener,
  plot,
}) => {
  const bed = await plot.addBed('Long bed');
  const turned = await plot.addBed('Turned bed', { xCm: 700, heightCm: 200, rotationDeg: 90 });
  await plantAndThin(gardener, bed.id);
  const pieces = () => everyPlanting(gardener, plot);
  const bothMatch = (fields: object) => expect.poll(pieces).toMatchObject([fields, fields]);
  await page.goto(`/gardens/${plot.id}?date=2040-04-01`);
  await expect(planner.canvas).toHaveAttribute('data-viewport');
  await planner.click(spot(300, 345), bed);

  await page.keyboard.press('Shift+ArrowDown');
  await bothMatch({ xCm: 0, yCm: 10 });
  await planner.drag(spot(300, 310), spot(700, 300));
  await bothMatch({ objectId: turned.id, xCm: 0, yCm: 0 });
  expect((await pieces())[1].points).toEqual([[0, -30]]);
  await planner.type('Plants apart', '40');
  await bothMatch({ spacingCm: 40 });
  expect((await pieces())[1].points).toEqual([[0, -40]]);

  await planner.canvas.press('ControlOrMeta+x');
  await expect.poll(pieces).toEqual([]);
  await planner.click(bed);
  await page.keyboard.press('ControlOrMeta+v');
  await expect.poll(pieces).toMatchObject([
    { objectId: bed.id, count: 2, removedOn: '2040-05-01' },
    { objectId: bed.id, count: 1, removedOn: '2040-03-20' },
  ]);

  await planner.listed('Long bed').click();
  const growing = page.getByRole('list', { name: 'Growing', exact: true });
  await growing.getByRole('button', { name: /^Delete/ }).click();
  await expect(planner.toast).toContainText('Deleted 2 × Lettuce and 1 pulled plant');
  expect(await pieces()).toEqual([]);
});

test('pulled plants take their patch’s new dates, and show them before they are saved', async ({
  page,
  planner,
  gardener,
  plot,
}) => {
  await plantAndThin(gardener, (await plot.addBed('Long bed')).id);
  const stays = async () =>
    (await everyPlanting(gardener, plot)).map((each) => `${each.plantedOn} ${each.removedOn}`);
  await page.goto(`/gardens/${plot.id}?date=2040-04-01`);
  await planner.button('Timeline view').click();
  const bars = page.getByRole('slider', { name: 'Lettuce in Long bed', exact: true });

  const held = planner.holdNextEdit();
  await bars.first().press('PageUp');
  await page.keyboard.press('Enter');
  await expect(bars.last()).toHaveAttribute('aria-valuetext', '29 Mar 2040 to 17 Apr 2040');
  await (await held).continue();
  await expect.poll(stays).toEqual(['2040-03-29 2040-05-29', '2040-03-29 2040-04-17']);

  await bars.first().click();
  await planner.type('Planted on', '2040-03-19');
  await expect.poll(stays).toEqual(['2040-03-19 2040-05-29', '2040-03-19 2040-04-07']);
  await planner.type('Cleared on', '2040-04-02');
  await expect.poll(stays).toEqual(['2040-03-19 2040-04-02', '2040-03-19 2040-04-02']);
});

test('a row over a finished crop plants what its preview counts, and ends that crop', async ({
  page,
  planner,
  gardener,
  plot,
}) => {
  await plot.fill(await plot.addBed('Long bed'), 'radish', { date: '2040-03-01' });
  const [{ expectedEndOn }] = await everyPlanting(gardener, plot);
  await page.goto(`/gardens/${plot.id}?date=2040-08-01`);
  await planner.tab('Plants').click();
  await planner.pick('Kale');
  await planner.type('Spacing', '50');
  await planner.drag(spot(220, 300), spot(370, 300));
  await expect
    .poll(() => everyPlanting(gardener, plot))
    .toMatchObject([{ removedOn: expectedEndOn }, { count: 4, plantedOn: '2040-08-01' }]);
  await planner.tab('Layout').click();
  await expect(planner.listed('Long bed')).toHaveText(/Long bed\s*Kale$/);
});

test('radishes changed to cabbages are called crowded, and can be laid out again', async ({
  page,
  planner,
  gardener,
  plot,
}) => {
  const bed = await plot.addBed('Long bed');
  await plot.fill(bed, 'radish');
  const [{ id }] = await everyPlanting(gardener, plot);
  await gardener.send('PATCH', `/plantings/${id}`, { plantId: await plantId(gardener, 'cabbage') });
  await planner.open(plot);
  await planner.click(bed, bed);
  const problems = page.getByRole('list', { name: 'Problems' });
  await expect(problems).toContainText('Cabbage stands too close to itself');

  await page.getByRole('button', { name: /^Lay out again/ }).click();
  await expect(planner.toast).toContainText(/Laid out \d+ × Cabbage/);
  await expect(problems).toBeHidden();
  const [{ count }] = await everyPlanting(gardener, plot);
  expect(count).toBeGreaterThanOrEqual(8);
});

test('on a turned bed, the north half is the half to the north', async ({
  page,
  planner,
  plot,
}) => {
  // Turned a quarter clockwise, its own x runs south.
  const bed = await plot.addBed('Turned bed', { rotationDeg: 90 });
  async function southOfCentre() {
    const { plantings } = await plot.full();
    return [...new Set(plantings.flatMap(({ xCm, points }) => points.map(([x]) => xCm + x > 0)))];
  }
  await planner.open(plot);
  await planner.click(bed);
  await planner.tab('Plants').click();
  await planner.pick('Lettuce');
  await planner.field('Where').selectOption('North half');
  await planner.button('Plant').click();
  await expect.poll(southOfCentre).toEqual([false]);
  expect((await plot.history())[0].summary).toContain('the north half');

  await plot.fill(bed, 'leek', { region: 'east' });
  await expect(page.getByRole('list', { name: 'Growing' })).toContainText('Leek');
  await planner.choose('Clear', 'North half');
  await expect.poll(southOfCentre).toEqual([true]);
});

test('a path that still has crops is duplicated with them', async ({ page, planner, plot }) => {
  const bed = await plot.addBed('Old bed');
  await plot.fill(bed, 'chives');
  await plot.edit(bed, { kind: 'path' });
  await planner.open(plot);
  await planner.listed('Old bed').click();
  await page.keyboard.press('ControlOrMeta+d');
  await expect.poll(async () => (await plot.full()).plantings).toHaveLength(2);
  expect(await plot.object('Old bed 2')).toMatchObject({ kind: 'path', elevationCm: 0 });
});

test('a height follows the kind, unless the gardener gave it', async ({ planner, plot }) => {
  await plot.addBed('Corner', { shape: 'ellipse' });
  async function becomes(kind: string, elevationCm: number) {
    await planner.field('Kind').selectOption(kind);
    await expect.poll(() => plot.object('Corner')).toMatchObject({ kind, elevationCm });
    await expect(planner.field('Height')).toHaveValue(
      elevationCm ? `${elevationCm / 100} m` : '0 cm',
    );
  }
  await planner.open(plot);
  await planner.listed('Corner').click();
  await becomes('tree', 390);
  await becomes('structure', 210);
  await becomes('bed', 0);
  await planner.type('Height', '1');
  await becomes('tree', 100);
});
