import { expect, test } from './support/fixtures';
import { call } from './support/model';

test('clearing two crops today and planting in May shows the day in May', async ({
  planner,
  model,
  sample,
}) => {
  const date = `${Number((await sample.full()).today.slice(0, 4)) + 1}-05-20`;
  model.script(
    [
      call('clear_object', { object: 'Root bed' }),
      call('fill_region', { object: 'Root bed', plant: 'cucumber', date }),
    ],
    ['Planned.'],
  );
  await planner.open(sample);
  await planner.say(`Clear the root bed now, and put cucumbers in on ${date}`);
  await expect(planner.date).toHaveValue(date);
  await expect(planner.listed('Root bed')).toContainText('Cucumber');
});

test('a year of plantings shows a day on which the beds are full', async ({
  planner,
  model,
  plot,
}) => {
  const year = Number((await plot.full()).today.slice(0, 4)) + 1;
  const fill = (object: string, plant: string, from: string, until: string) =>
    call('fill_region', { object, plant, date: `${year}-${from}`, until: `${year}-${until}` });
  await plot.addBed('West bed');
  await plot.addBed('East bed', { xCm: 700 });
  model.script(
    [
      fill('West bed', 'radish', '03-01', '04-15'),
      fill('West bed', 'tomato', '05-20', '09-30'),
      fill('East bed', 'cucumber', '06-01', '09-15'),
      fill('East bed', 'spinach', '10-10', '12-20'),
    ],
    ['Planned.'],
  );
  await planner.open(plot);
  await planner.say(`Plant both beds from 1 March to 20 December ${year}`);
  await expect(planner.date).toHaveValue(`${year}-06-01`);
  await expect(planner.listed('West bed')).toContainText('Tomato');
  await expect(planner.listed('East bed')).toContainText('Cucumber');
});
