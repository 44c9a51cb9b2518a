import type { FullGarden, Garden } from '../../frontend/src/api/types';
import { GardenApi } from './support/api';
import { expect, test } from './support/fixtures';
import { spot } from './support/planner';

test('patches are pasted on the day shown, and a cut bed takes all its crops to another garden', async ({
  page,
  planner,
  gardener,
  plot,
}) => {
  const small = { name: 'Yard', widthCm: 400, heightCm: 300, units: 'metric' };
  const yard = new GardenApi(gardener, (await gardener.send<Garden>('POST', '/gardens', small)).id);
  const bed = await plot.addBed('Long bed', spot(800, 600));
  const spare = await plot.addBed('Spare bed');
  await plot.fill(bed, 'garlic', { date: '2040-03-01', until: '2040-05-01' });
  await plot.fill(bed, 'lettuce', { date: '2041-03-01' });
  async function stays({ id }: GardenApi) {
    const all = await gardener.send<FullGarden>('GET', `/gardens/${id}/full?from=1900-01-01`);
    return all.plantings.map(({ plantedOn, removedOn }) => `${plantedOn} ${removedOn}`).sort();
  }
  const original = await stays(plot);
  await page.goto(`/gardens/${plot.id}?date=2040-04-01`);
  await expect(planner.canvas).toHaveAttribute('data-viewport');

  // A double click goes through the bed to its plants, and brings Details forward.
  const { x, y } = await planner.at(bed);
  await page.mouse.dblclick(x, y);
  await expect(planner.tab('Details')).toHaveAttribute('aria-selected', 'true');
  await page.keyboard.press('Control+c');
  await planner.date.fill('2041-04-01');
  await planner.click(spare);
  await page.keyboard.press('Control+v');
  await expect(planner.listed('Spare bed')).toContainText('Garlic');
  await expect.poll(() => stays(plot)).toEqual([...original, '2041-04-01 null']);
  await page.keyboard.press('Control+z');
  await expect(planner.listed('Spare bed')).toContainText('Empty');
  await page.keyboard.press('Control+y');
  await expect(planner.listed('Spare bed')).toContainText('Garlic');

  await planner.listed('Long bed').click();
  await planner.tab('Assistant').click();
  await planner.button('Name, size and more').click();
  await expect(planner.field('Name')).toHaveValue('Long bed');
  await planner.choose('More actions', 'Cut');
  await expect.poll(() => stays(plot)).toEqual(['2041-04-01 null']);
  await page.getByRole('link', { name: 'Pansy' }).click();
  await page.getByRole('link', { name: 'Yard' }).click();
  await expect(planner.canvas).toHaveAttribute('data-viewport');
  await planner.tab('Layout').click();
  await page.keyboard.press('Control+v');
  await expect.poll(() => stays(yard)).toEqual(original);
  expect(await yard.object('Long bed')).toMatchObject({ xCm: 200, yCm: 150 });
});
