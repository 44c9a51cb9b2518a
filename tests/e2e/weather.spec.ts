import { expectAccessible } from './support/axe';
import { storedKeys } from './support/device';
import { expect } from './support/fixtures';
import { expectAccessibleInBothThemes } from './support/season';
import { plantBeforeAFrost, testWithWeather as test } from './support/weather';

const ALL_CLEAR = 'Nothing is forecast that would harm';
const CREDIT = { name: 'Weather data by Open-Meteo.com' };

test('one click fetches the forecast, and the frost names and marks only the basil', async ({
  page,
  planner,
  plot,
  weather,
}) => {
  const { day, herbs, greens } = await plantBeforeAFrost(plot, weather);
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto(`/gardens/${plot.id}/week`);
  const card = page.getByRole('region', { name: 'Weather', exact: true });
  await expect(card).toContainText('rounded to two decimals (about 1 km), to 127.0.0.1');
  await expectAccessible(page, 'the offer of a forecast');
  await planner.button('Not now').click();
  await page.reload();
  await planner.button('Tell me more').click();
  expect(asked.filter((url) => url.endsWith('/weather'))).toEqual([]);
  expect(weather.requests).toEqual([]);

  await planner.button('Switch on the forecast').click();
  const alerts = page.getByRole('region', { name: 'Weather alerts' });
  await expect(alerts).toContainText(/Frost .*down to .2 °C.*Cover Basil in Herb bed\./);
  await expect(alerts).not.toContainText('Kale');
  await expect(alerts.getByRole('link', CREDIT)).toHaveAttribute('href', 'https://open-meteo.com/');
  expect(weather.requests[0].search).toContain('latitude=53.96&longitude=-1.08&');
  // The frost is listed under the evening on which to cover the plants, not the morning after.
  const evening = new Date(day(1)).toLocaleString('en-GB', { weekday: 'short', timeZone: 'UTC' });
  await expect(card.getByRole('columnheader').nth(1)).toHaveText(evening);
  await expect(
    card
      .getByRole('row', { name: /^Night/ })
      .getByRole('cell')
      .nth(1),
  ).toHaveText('−2°');
  await expectAccessibleInBothThemes(page, 'the week with a frost');

  await alerts.getByRole('link', { name: 'Show on the plan' }).click();
  const notice = page.getByRole('link', { name: /^Frost / });
  await expect(notice).toBeVisible();
  await expect.poll(() => planner.isMarked(herbs)).toBe(true);
  expect(await planner.isMarked(greens)).toBe(false);
  await expect.poll(() => planner.paintsOver(20)).toBe(0);
  await planner.click(herbs);
  await planner.tab('Details').click();
  const details = page.getByRole('tabpanel', { name: 'Details' });
  await details.getByRole('button', { name: /^Basil/ }).click();
  await expect(details).toContainText('At risk. Frost');
  await expectAccessible(page, 'the plan with a frost');
  await planner.date.fill(day(4));
  await expect(notice).toBeHidden();
  await planner.date.fill(day(0));

  await notice.click();
  await page.getByRole('banner').getByRole('button', { name: /^Undo/ }).click();
  await expect(planner.button('Switch on the forecast')).toBeVisible();
  await expect(alerts).toBeHidden();
});

test('a planting out that a frost would harm moves to the first good day, and back', async ({
  page,
  planner,
  plot,
  weather,
}) => {
  const { day } = await plantBeforeAFrost(plot, weather);
  const bed = await plot.addBed('South bed', { yCm: 600 });
  await plot.fill(bed, 'tomato', { count: 4, date: day(1) });
  await plot.configure({ weather: true });
  const tomatoes = async () =>
    (await plot.full(day(6))).plantings.find(({ objectId }) => objectId === bed.id);

  await page.goto(`/gardens/${plot.id}/week`);
  const task = page.getByRole('listitem').filter({ hasText: 'Plant out 4 × Tomato' });
  await expect(task).toContainText('A frost is forecast that would harm Tomato.');
  await task.getByRole('button', { name: /^Move to / }).click();
  await expect(planner.toast).toContainText('Moved Tomato in South bed to');
  await expect(task).not.toContainText('A frost');
  await planner.saved();
  expect(await tomatoes()).toMatchObject({ plantedOn: day(2) });

  await planner.toast.getByRole('button', { name: 'Undo' }).click();
  await expect(task).toContainText('A frost');
  expect(await tomatoes()).toMatchObject({ plantedOn: day(1) });
});

test('a forecast that is down, has gaps or can’t be loaded never reads as no frost', async ({
  page,
  planner,
  plot,
  weather,
}) => {
  const { day } = await plantBeforeAFrost(plot, weather);
  weather.isDown = true;
  await page.goto(`/gardens/${plot.id}/week`);
  await planner.choose('Garden menu', 'Edit garden');
  await planner.field('Fetch the forecast').check();
  await planner.button('Save').click();
  const card = page.getByRole('region', { name: 'Weather', exact: true });
  await expect(card).toContainText(/can’t say whether frost is coming\. The last try failed/);

  // Each new place is fetched at once.
  weather.isDown = false;
  weather.lows = { [day(3)]: null };
  await plot.configure({ latitude: 54.1, longitude: -1.08 });
  await expect(card).toContainText('Some figures are missing');
  await expect(card).not.toContainText(ALL_CLEAR);

  weather.lows = {};
  await plot.configure({ latitude: 54.2, longitude: -1.08 });
  await expect(card).toContainText(ALL_CLEAR);

  const refusal = { status: 429, json: { code: 'too_many_requests' } };
  await page.route(/\/weather$/, (route) => route.fulfill(refusal));
  await plot.addBed('New bed', { yCm: 600 });
  await expect(card).toContainText('couldn’t check for a newer forecast');
  await expect(card).not.toContainText(ALL_CLEAR);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('with no signal the last forecast shows, as old and without its past', async ({
    page,
    plot,
    weather,
  }) => {
    const { day } = await plantBeforeAFrost(plot, weather);
    weather.lows = { [day(1)]: -1.5, [day(4)]: -1.5 };
    await plot.configure({ weather: true });
    await page.goto(`/gardens/${plot.id}/week`);
    const alerts = page.getByRole('region', { name: 'Weather alerts' });
    await expect(alerts).toContainText('Frost tonight');
    expect(await page.locator('.garden-page').evaluate((all) => all.scrollWidth)).toBe(390);
    await expect.poll(() => storedKeys(page, 'answers')).toContain(`${plot.id},weather`);
    await expect.poll(() => storedKeys(page, 'replicas')).toContain(String(plot.id));

    await page.route(/\/api\//, (route) => route.abort());
    await page.clock.setSystemTime(`${day(2)}T12:00:00Z`);
    await page.reload();
    const card = page.getByRole('region', { name: 'Weather', exact: true });
    await expect(card).toContainText('This forecast is old');
    await expect(card.getByRole('columnheader')).toHaveCount(5);
    await expect(alerts).toContainText(/Frost on \w+ night.*From an old forecast/);
    await expect(alerts).not.toContainText(/tonight|Again/);
  });
});
