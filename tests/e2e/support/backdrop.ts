import { randomBytes } from 'node:crypto';
import { crc32, deflateSync } from 'node:zlib';
import { expect } from '@playwright/test';
import type { GardenObject } from '../../../frontend/src/api/types';
import type { Planner, Spot } from './planner';

const SIDE = 640;

function chunk(type: string, data: Buffer) {
  const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  whole.writeUInt32BE(data.length);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
  return whole;
}

/** A PNG of noise, which doesn't compress below a megabyte, padded to at least `bytes`. */
function noise(bytes: number) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0]);
  for (const offset of [0, 4]) header.writeUInt32BE(SIDE, offset);
  const rows = Array.from({ length: SIDE }, () => [Buffer.alloc(1), randomBytes(SIDE * 3)]);
  const png = Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(Buffer.concat(rows.flat()))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
  return Buffer.concat([png], Math.max(bytes, png.length));
}

/** Puts a photo under the plan, and sees it painted at a spot of lawn. */
export async function expectPhotoWorks(planner: Planner, lawn: Spot, bytes = 0) {
  const area = { widthCm: 60, heightCm: 60, ...lawn } as GardenObject;
  const bare = await planner.pixels(area);
  await planner.page
    .locator('input[type=file]')
    .setInputFiles({ name: 'aerial.png', mimeType: 'image/png', buffer: noise(bytes) });
  await expect(planner.button('Set scale')).toBeVisible();
  await expect.poll(() => planner.pixels(area)).not.toBe(bare);
}
