import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/fixtures';
import { Planner } from './support/planner';

const TOMATO = "Ντομάτα 'Cœur de Bœuf' 🍅";
const MARKUP = '<img src=x>';

async function saved(page: Page, button: string) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: button }).click();
  return readFile(await (await download).path());
}

/** An SVG file, as a strict XML parser reads it. */
const parsed = (page: Page, file: Buffer) =>
  page.evaluate((markup) => {
    // The page's content policy would refuse the file's font.
    const plain = markup.replace(/<style>[^<]*<\/style>/, '');
    const svg = new DOMParser().parseFromString(plain, 'image/svg+xml');
    const all = (selector: string) => [...svg.querySelectorAll(selector)];
    return {
      tags: [...new Set(all('*').map(({ localName }) => localName))].sort(),
      texts: all('text').map(({ textContent }) => textContent),
      plants: all('g.bed use').length,
      fills: all('[fill]').map((node) => node.getAttribute('fill')),
    };
  }, file.toString());

test.describe('in the dark theme', () => {
  test.use({ colorScheme: 'dark' });

  test('the plan exports as vectors with names as text, and as a PNG', async ({
    page,
    planner,
    plot,
  }) => {
    const bed = await plot.addBed(TOMATO, { xCm: 500, yCm: 400, widthCm: 400, rotationDeg: 20 });
    await plot.fill(bed, 'tomato', { count: 7 });
    const nextMonth = new Date(Date.now() + 30 * 86_400_000).toISOString().slice(0, 10);
    await plot.fill(await plot.addBed(MARKUP, { xCm: 200, yCm: 650 }), 'kale', { date: nextMonth });
    for (const [index, kind] of (
      ['container', 'ground', 'path', 'tree', 'structure'] as const
    ).entries())
      await plot.addBed(kind, {
        kind,
        shape: 'ellipse',
        xCm: 100 + index * 200,
        yCm: 90,
        widthCm: 150,
      });
    await planner.open(plot);
    await planner.choose('Garden menu', 'Export as a picture');
    await expect(planner.button('Save SVG')).toBeVisible();
    await expectAccessible(page, 'export');

    const svg = await parsed(page, await saved(page, 'Save SVG'));
    expect(svg.tags).toEqual([
      'clipPath',
      'defs',
      'g',
      'path',
      'rect',
      'svg',
      'text',
      'title',
      'use',
    ]);
    expect(svg.texts).toEqual(expect.arrayContaining([TOMATO, MARKUP, 'Legend', 'Tomato', '7']));
    expect(svg.texts.slice(svg.texts.indexOf('To plant in the next twelve months'))).toContain(
      'Kale',
    );
    expect(svg.plants).toBe(7);
    expect(svg.fills, 'the light theme’s lawn').toContain('#cfdcae');

    const png = await saved(page, 'Save PNG');
    const picture = await page.evaluate(async (base64) => {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const copy = new OffscreenCanvas(60, 60).getContext('2d');
      copy?.drawImage(image, 0, 0, 60, 60);
      const pixels = new Uint32Array(copy?.getImageData(0, 0, 60, 60).data.buffer ?? []);
      return { width: image.width, colours: [...new Set(pixels)] };
    }, png.toString('base64'));
    expect(picture.width).toBeGreaterThan(3000);
    expect(picture.colours, 'the lawn and the soil').toEqual(
      expect.arrayContaining([0xffaedccf, 0xff2e3e56]),
    );
  });
});

test('a print is to scale, on one page or several', async ({ page, planner, plot }) => {
  await plot.fill(await plot.addBed('Long bed'), 'garlic', { count: 20 });
  await planner.open(plot);
  await planner.choose('Garden menu', 'Print to scale');
  await expect(planner.field('Scale')).toHaveValue('50');
  await expectAccessible(page, 'print');

  /** Each page of a real PDF, in whole millimetres. */
  async function printed() {
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
    return [...pdf.matchAll(/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)].map(([, ...points]) =>
      points.map((side) => Math.round((Number(side) * 25.4) / 72)).join(' × '),
    );
  }
  const millimetres = (selector: string) =>
    page
      .locator(`.print-sheets ${selector}`)
      .first()
      .evaluate((shape) => (shape.getBoundingClientRect().width * 25.4) / 96);

  expect(await printed()).toEqual(['297 × 210', '297 × 210']);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await millimetres('> svg')).toBeCloseTo(297, 1);
  expect(await millimetres('g.bed > path'), '2.4 m at 1:50').toBeCloseTo(48, 1);
  expect(await millimetres('.scale-bar-drawn'), '2 m at 1:50').toBeCloseTo(40, 1);
  await expect(page.locator('.print-sheets > svg')).toContainText([
    /2 mScale 1:50/,
    /LegendBed.*GarlicLong bed20/,
  ]);

  await page.emulateMedia({ media: null });
  await planner.field('Paper').selectOption('A3');
  await planner.field('Scale').selectOption('20');
  expect(await printed()).toEqual(Array(5).fill('420 × 297'));
  await page.emulateMedia({ media: 'print' });
  expect(await millimetres('g.bed > path'), '2.4 m at 1:20').toBeCloseTo(120, 1);
  await expect(page.locator('.print-sheets [fill="#cfdcae"]'), 'no green lawn').toHaveCount(0);
});

test('a print names every bed and pot in full, and numbers each crop for its key', async ({
  page,
  planner,
  plot,
}) => {
  const longName = 'The long bed beside the neighbour’s old pear tree';
  await plot.configure({ units: 'imperial', heightCm: 400 });
  const bed = await plot.addBed(longName, { xCm: 200, yCm: 120, widthCm: 300 });
  await plot.fill(bed, 'kale', { region: 'west', spacingCm: 45 });
  await plot.fill(bed, 'carrot', { region: 'east' });
  // The pots in the middle of the huddle have no room for a name.
  const potNames = Array.from({ length: 9 }, (_, index) => `Terracotta pot ${index + 1}`);
  for (const [index, name] of potNames.entries()) {
    const place = { xCm: 700 + (index % 3) * 35, yCm: 150 + Math.floor(index / 3) * 35 };
    const pot = { kind: 'container', shape: 'ellipse', widthCm: 30, heightCm: 30 } as const;
    await plot.addBed(name, { ...pot, ...place });
  }
  await planner.open(plot);
  await planner.choose('Garden menu', 'Print to scale');
  await planner.field('Paper').selectOption('A3');
  await planner.field('Scale').selectOption('48');
  await expect(page.getByText('Page 1 of 1'), 'the key is under the plan').toBeVisible();

  const sheet = page.getByRole('img', { name: 'Preview of page 1' });
  const words = (await sheet.locator('text').allTextContents()).join(' ');
  for (const name of [longName, ...potNames]) expect(words).toContain(name);
  expect(words).not.toContain('…');
  expect(words, 'a letter in the key').toMatch(/Legend.* A Terracotta pot \d/);
  expect(words, 'the labels on the plan').toMatch(/1\. Kale 2\. Carrot.*Legend/);
  expect(words, 'a row of the key').toMatch(/Plants.* 1 Kale The long bed.*? \d+ 18 in /);
  await expect(sheet.locator('.patch-outline')).toHaveCount(2);

  const collisions = await sheet.locator('.name-label, .crop-label').evaluateAll((labels) => {
    const boxes = labels.flatMap(
      (label) => label.querySelector('path')?.getBoundingClientRect() ?? [],
    );
    const collide = (a: DOMRect, b: DOMRect) =>
      a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return boxes.filter((box) => boxes.some((other) => collide(box, other))).length;
  });
  expect(collisions).toBe(0);
});

test.describe('late at night in Los Angeles', () => {
  test.use({ timezoneId: 'America/Los_Angeles' });

  test('1 March is 1 March in Auckland too, and in its export', async ({
    page,
    browser,
    server,
    planner,
    plot,
  }) => {
    await plot.fill(await plot.addBed('Long bed'), 'garlic', { date: '2040-02-01' });
    await page.clock.setFixedTime('2040-03-01T23:30:00-08:00');
    await planner.open(plot);
    await planner.button('List view').click();
    await planner.button('Dates of Garlic in Long bed').click();
    await planner.type('Planted', '2040-03-01');
    await expect(planner.toast).toContainText('Changed the dates of Garlic');

    const auckland = await browser.newContext({ timezoneId: 'Pacific/Auckland' });
    const there = new Planner(await auckland.newPage());
    await there.page.goto(`${server.url}/gardens/${plot.id}?date=2040-03-01`);
    await there.signIn('gardener@example.com');
    await there.button('List view').click();
    for (const each of [page, there.page]) {
      await expect(each.getByRole('list', { name: 'Growing in Long bed' })).toContainText(
        'plants, 1 Mar 2040 to',
      );
    }
    await there.choose('Garden menu', 'Export as a picture');
    const { texts } = await parsed(there.page, await saved(there.page, 'Save SVG'));
    expect(texts).toEqual(expect.arrayContaining(['1 Mar 2040', '1 Mar 2040 · 10 m × 8 m']));
    await auckland.close();
  });
});
