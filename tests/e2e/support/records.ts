import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';

export const ODD_NAME = "Ντομάτα 'Cœur de Bœuf' 🍅";
export const MARKUP = '<img src=x>';

export const file = (name: string, content: string | Buffer) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});

/** Presses a button that asks for files, and gives it these. */
export async function giveFiles(button: Locator, ...files: ReturnType<typeof file>[]) {
  const chooser = button.page().waitForEvent('filechooser');
  await button.click();
  await (await chooser).setFiles(files);
}

/** Presses a button that saves a file, and reads that. */
export async function downloadFrom(button: Locator) {
  const started = button.page().waitForEvent('download');
  await button.click();
  const download = await started;
  return file(download.suggestedFilename(), await readFile(await download.path()));
}

export async function choosePlant(page: Page, label: string, typed: string, name = typed) {
  await page.getByRole('combobox', { name: label, exact: true }).fill(typed);
  await page.getByRole('listbox').getByRole('option', { name, exact: true }).click();
}

export const itemsOf = (page: Page, list: string | RegExp) =>
  page.getByRole('list', { name: list, exact: true }).getByRole('listitem');

export const rowsOf = (page: Page, table: string) =>
  page.getByRole('table', { name: table, exact: true }).locator('tbody tr');

/** 80 by 40 pixels, red on the left, which EXIF orientation 6 turns to the top. It has a GPS position. */
export async function sidewaysPhoto(page: Page) {
  const dataUrl = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 80, height: 40 });
    const brush = canvas.getContext('2d') as CanvasRenderingContext2D;
    brush.fillStyle = 'red';
    brush.fillRect(0, 0, 40, 40);
    return canvas.toDataURL('image/jpeg');
  });
  const jpeg = Buffer.from(dataUrl.split(',')[1], 'base64');
  const exif = [
    'ffe1 0058 457869660000 4d4d002a00000008',
    // Orientation, and where the GPS tags are.
    '0002 011200030000000100060000 882500040000000100000026 00000000',
    // Latitude 51° 30′ 0″.
    '0001 000200050000000300000038 00000000 0000003300000001 0000001e00000001 0000000000000001',
  ];
  const segment = Buffer.from(exif.join('').replaceAll(' ', ''), 'hex');
  return file('sideways.jpg', Buffer.concat([jpeg.subarray(0, 2), segment, jpeg.subarray(2)]));
}
