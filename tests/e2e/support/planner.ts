import { expect, type Page, type Route } from '@playwright/test';
import type { GardenObject } from '../../../frontend/src/api/types';
import { PASSWORD } from './api';

export interface Spot {
  xCm: number;
  yCm: number;
}

export const spot = (xCm: number, yCm: number): Spot => ({ xCm, yCm });

/** The garden page, in a gardener's terms. */
export class Planner {
  readonly canvas;
  readonly toast;
  readonly conversation;
  readonly changeCard;
  readonly date;
  /** The top bar's words on whether all is saved. A phone hides them. */
  readonly status;

  constructor(readonly page: Page) {
    this.canvas = page.getByRole('application', { name: 'Garden plan' });
    this.toast = page.getByRole('region', { name: 'Notifications' });
    this.conversation = page.getByRole('log', { name: 'Conversation' });
    this.changeCard = page.getByRole('region', { name: 'What changed' });
    this.date = page.getByLabel('Date', { exact: true });
    this.status = page.locator('.save-status-label');
  }

  async open(garden: { id: number }) {
    await this.page.goto(`/gardens/${garden.id}`);
    await expect(this.canvas).toHaveAttribute('data-viewport');
  }

  button = (name: string) => this.page.getByRole('button', { name, exact: true });
  field = (name: string) => this.page.getByLabel(name, { exact: true });
  heading = (name: string) => this.page.getByRole('heading', { name, exact: true });
  tab = (name: string) => this.page.getByRole('tab', { name });

  /** A row of the Layout tab's list, which also says what grows there. */
  listed = (name: string) =>
    this.page
      .getByRole('list', { name: 'On the plan' })
      .getByRole('button')
      .filter({ has: this.page.getByText(name, { exact: true }) });

  async signIn(email: string, password = PASSWORD) {
    await this.field('Email').fill(email);
    await this.type('Password', password);
  }

  async register(name: string) {
    await this.field('Your name').fill(name);
    await this.signIn(`${name.toLowerCase()}@example.com`);
  }

  async choose(menu: string, item: string) {
    await this.button(menu).click();
    await this.page.getByRole('menuitem', { name: item }).click();
  }

  async say(message: string) {
    await this.field('Message').fill(message);
    await this.button('Send').click();
  }

  async type(label: string, text: string) {
    await this.field(label).fill(text);
    await this.field(label).press('Enter');
  }

  /** Waits until the server has every change. Before the last one shows, this would pass too soon. */
  async saved() {
    await expect(this.status).toHaveText('Saved');
  }

  /** Opens the list of waiting and refused changes. */
  async openChanges() {
    await this.page.getByRole('button', { name: /^Your changes: / }).click();
    const list = this.page.getByRole('dialog', { name: 'Your changes' });
    await expect(list).toBeVisible();
    return list;
  }

  /** Closes the tab as its user would. Resolves to whether the page asked first, and then stays. */
  async asksBeforeClosing(): Promise<boolean> {
    const asked = new Promise<boolean>((resolve) => {
      this.page.once('dialog', (dialog) => dialog.dismiss().then(() => resolve(true)));
      this.page.once('close', () => resolve(false));
    });
    await this.page.close({ runBeforeUnload: true });
    return asked;
  }

  /** Keeps the next edit from the server, until the test lets it go. */
  holdNextEdit = () =>
    new Promise<Route>((hold) => this.page.route(/\/batch$/, hold, { times: 1 }));

  async viewport() {
    await expect(this.canvas).toHaveAttribute('data-viewport', /\d/);
    const [x, y, scale] = ((await this.canvas.getAttribute('data-viewport')) ?? '')
      .split(' ')
      .map(Number);
    return { x, y, scale };
  }

  /** Where a spot in the garden is on the page. */
  async at({ xCm, yCm }: Spot) {
    const [box, { x, y, scale }] = await Promise.all([this.canvas.boundingBox(), this.viewport()]);
    if (!box) throw new Error('The canvas is not visible');
    return { x: box.x + x + xCm * scale, y: box.y + y + yCm * scale };
  }

  async click(...spots: Spot[]) {
    for (const each of spots) {
      const { x, y } = await this.at(each);
      await this.page.mouse.click(x, y);
    }
  }

  /** Takes up a plant from the Plants tab. */
  async pick(plant: string) {
    await this.field('Search plants').fill(plant);
    const plants = this.page.getByRole('list', { name: 'Plants' });
    await plants
      .getByRole('button', { name: new RegExp(`^${plant}`) })
      .first()
      .click();
  }

  /** Where the handle that turns an upright object is. */
  async turnHandle({ xCm, yCm, heightCm }: GardenObject) {
    return spot(xCm, yCm - heightCm / 2 - 32 / (await this.viewport()).scale);
  }

  async drag(from: Spot, to: Spot, release = true) {
    const [start, end] = [await this.at(from), await this.at(to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 8 });
    if (release) await this.page.mouse.up();
  }

  /** How often a canvas is repainted in so many frames. */
  paintsOver(frames: number) {
    return this.page.evaluate(async (frames) => {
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
  }

  /** Whether the layer of outlines has paint on a bed's west edge, where no label sits. */
  async isOutlined(bed: GardenObject) {
    const { x, y, scale } = await this.viewport();
    const edge = { left: x + (bed.xCm - bed.widthCm / 2) * scale, top: y + bed.yCm * scale };
    return this.canvas
      .locator('canvas')
      .last()
      .evaluate((canvas: HTMLCanvasElement, { left, top }) => {
        const copy = new OffscreenCanvas(1, 1).getContext('2d');
        copy?.drawImage(canvas, -left, -top, canvas.clientWidth, canvas.clientHeight);
        return Boolean(copy?.getImageData(0, 0, 1, 1).data[3]);
      }, edge);
  }

  /** Whether the layer of marks has the colour of a frost's mark on a bed. */
  async isMarked(bed: GardenObject) {
    const { x, y, scale } = await this.viewport();
    const [width, height] = [bed.widthCm * scale, bed.heightCm * scale];
    const left = x + bed.xCm * scale - width / 2;
    const top = y + bed.yCm * scale - height / 2;
    return this.canvas
      .locator('canvas')
      .last()
      .evaluate(
        (canvas: HTMLCanvasElement, { left, top, width, height }) => {
          const frost = getComputedStyle(canvas).getPropertyValue('--frost');
          const copy = new OffscreenCanvas(width, height).getContext('2d');
          copy?.drawImage(canvas, -left, -top, canvas.clientWidth, canvas.clientHeight);
          const pixels = new DataView(
            copy?.getImageData(0, 0, width, height).data.buffer ?? new ArrayBuffer(0),
          );
          const opaqueFrost = Number.parseInt(`${frost.trim().slice(1)}ff`, 16);
          for (let at = 0; at < pixels.byteLength; at += 4) {
            if (pixels.getUint32(at) === opaqueFrost) return true;
          }
          return false;
        },
        { left, top, width, height },
      );
  }

  /** A digest of what is painted in a bed, on the layer below labels and outlines. */
  async pixels(bed: GardenObject) {
    const { x, y, scale } = await this.viewport();
    const side = Math.min(bed.widthCm, bed.heightCm) * scale * 0.7;
    const area = {
      left: x + bed.xCm * scale - side / 2,
      top: y + bed.yCm * scale - side / 2,
      side,
    };
    return this.canvas
      .locator('canvas')
      .first()
      .evaluate(async (canvas: HTMLCanvasElement, { left, top, side }) => {
        // The plan is painted on the frame after a change.
        await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
        // From a copy: reading a canvas often makes Chromium paint it differently.
        const copy = new OffscreenCanvas(side, side).getContext('2d');
        copy?.drawImage(
          canvas,
          -Math.round(left),
          -Math.round(top),
          canvas.clientWidth,
          canvas.clientHeight,
        );
        const data = copy?.getImageData(0, 0, Math.floor(side), Math.floor(side)).data ?? [];
        return [...data].reduce((digest, byte) => (digest * 31 + byte) | 0, 0);
      }, area);
  }
}
