import { expect } from './support/fixtures';
import { test } from './support/goalLoop';
import { call, Gate } from './support/model';

const fillOn = (object: string, date: string) =>
  call('fill_region', { object, plant: 'lettuce', date });

test('the plan follows a loop for someone who watches, but not once they work', async ({
  planner,
  plot,
  loop: { start },
}) => {
  const year = Number((await plot.full()).today.slice(0, 4)) + 1;
  const [april, july] = [`${year}-04-10`, `${year}-07-10`];
  const [first, second] = [new Gate(), new Gate()];
  await start(
    {},
    [fillOn('West bed', april)],
    [first, 'One done.'],
    [fillOn('East bed', july)],
    [second, 'Two done.'],
    [new Gate()],
  );
  await expect(planner.changeCard).toHaveCount(1);
  first.open();
  await expect(planner.date).toHaveValue(april);

  await expect(planner.changeCard).toHaveCount(2);
  await planner.listed('Middle bed').click();
  second.open();
  // The outline comes at the moment when the day would have changed.
  const east = await plot.object('East bed');
  await expect.poll(() => planner.isOutlined(east)).toBe(true);
  await expect(planner.date).toHaveValue(april);

  await planner.button('Show on plan').last().click();
  await expect(planner.date).toHaveValue(july);
});

test('a loop leaves the day alone while a message is being written', async ({
  planner,
  plot,
  loop: { start },
}) => {
  const { today } = await plot.full();
  const gate = new Gate();
  const date = `${Number(today.slice(0, 4)) + 1}-04-10`;
  await start({}, [fillOn('West bed', date)], [gate, 'One done.'], [new Gate()]);
  await expect(planner.changeCard).toHaveCount(1);
  await planner.field('Message').fill('What is growing on this day');
  gate.open();

  const west = await plot.object('West bed');
  await expect.poll(() => planner.isOutlined(west)).toBe(true);
  await expect(planner.date).toHaveValue(today);
});
