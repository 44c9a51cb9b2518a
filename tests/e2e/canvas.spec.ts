import { expect, test } from './support/fixtures';

test('the plan pans and zooms by mouse, button and key', async ({ page, planner, plot }) => {
  await planner.open(plot);
  const fitted = await planner.viewport();
  const scale = async () => (await planner.viewport()).scale;

  await planner.drag({ xCm: 500, yCm: 400 }, { xCm: 600, yCm: 450 });
  await expect
    .poll(async () => (await planner.viewport()).x)
    .toBeCloseTo(fitted.x + 100 * fitted.scale, -0.5);

  const spot = { xCm: 200, yCm: 200 };
  const before = await planner.at(spot);
  await page.mouse.move(before.x, before.y);
  await page.mouse.wheel(0, -200);
  await expect.poll(scale).toBeGreaterThan(fitted.scale);
  const after = await planner.at(spot);
  expect(Math.hypot(after.x - before.x, after.y - before.y)).toBeLessThan(1.5);

  await planner.button('Fit the garden').click();
  await expect.poll(() => planner.viewport()).toEqual(fitted);
  await planner.button('Zoom out').click();
  await expect.poll(scale).toBeLessThan(fitted.scale);
  await planner.canvas.press('+');
  await expect.poll(scale).toBeCloseTo(fitted.scale);
});

test('an idle plan is not repainted', async ({ page, planner, sample }) => {
  await planner.open(sample);
  await expect(page.getByRole('list', { name: 'Examples' })).toBeVisible();
  const paintsOver = (frames: number) =>
    page.evaluate(async (frames) => {
      const { prototype } = CanvasRenderingContext2D;
      const { clearRect } = prototype;
      let paints = 0;
      prototype.clearRect = function (...area) {
        paints++;
        clearRect.apply(this, area);
      };
      for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
      prototype.clearRect = clearRect;
      return paints;
    }, frames);

  await expect.poll(() => paintsOver(60)).toBe(0);
  const [paints] = await Promise.all([paintsOver(120), planner.button('Zoom in').click()]);
  expect(paints).toBeGreaterThan(0);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true });

  test('two fingers zoom, and a tapped bed is dragged and opened in the sheet', async ({
    page,
    context,
    planner,
    plot,
  }) => {
    const bed = await plot.addBed('Long bed');
    await planner.open(plot);
    const devtools = await context.newCDPSession(page);
    const touch = (
      type: 'touchStart' | 'touchMove' | 'touchEnd',
      ...touchPoints: { x: number; y: number }[]
    ) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });

    const { scale } = await planner.viewport();
    const { x, y } = await planner.at(bed);
    await touch('touchStart', { x: x - 30, y }, { x: x + 30, y });
    await touch('touchMove', { x: x - 60, y }, { x: x + 60, y });
    await touch('touchEnd');
    await expect.poll(async () => (await planner.viewport()).scale).toBeCloseTo(2 * scale);

    await page.touchscreen.tap(x, y);
    await touch('touchStart', { x, y });
    await touch('touchMove', { x: x + 200 * scale, y });
    await touch('touchEnd');
    await expect.poll(async () => (await plot.object('Long bed')).xCm).toBeCloseTo(400, -1);

    await planner.tab('Details').tap();
    await expect(page.getByRole('heading', { name: 'Long bed' })).toBeInViewport();
    await planner.button('Lower the panel').tap();
    await expect(page.getByRole('heading', { name: 'Long bed' })).toBeHidden();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
