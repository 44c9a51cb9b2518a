import type { CDPSession } from '@playwright/test';
import type { Planner, Spot } from './planner';

/** Real touch events on the plan, through the DevTools protocol. */
export class Fingers {
  private constructor(
    private readonly planner: Planner,
    private readonly devtools: CDPSession,
  ) {}

  static async on(planner: Planner) {
    return new Fingers(planner, await planner.page.context().newCDPSession(planner.page));
  }

  private touch(
    type: 'touchStart' | 'touchMove' | 'touchEnd',
    ...touchPoints: { x: number; y: number }[]
  ) {
    return this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  async tap(...spots: Spot[]) {
    for (const spot of spots) {
      await this.touch('touchStart', await this.planner.at(spot));
      await this.touch('touchEnd');
    }
  }

  /** Lands `offPx` south-east of `from`, as a finger does. */
  async drag(from: Spot, to: Spot, offPx = 0) {
    const [start, end] = [await this.planner.at(from), await this.planner.at(to)];
    const at = (share: number) => ({
      x: start.x + (end.x - start.x) * share + offPx,
      y: start.y + (end.y - start.y) * share + offPx,
    });
    await this.touch('touchStart', at(0));
    for (const share of [0.5, 1]) await this.touch('touchMove', at(share));
    await this.touch('touchEnd');
  }

  async pinch(about: Spot, factor: number) {
    const { x, y } = await this.planner.at(about);
    await this.touch('touchStart', { x: x - 30, y }, { x: x + 30, y });
    await this.touch('touchMove', { x: x - 30 * factor, y }, { x: x + 30 * factor, y });
    await this.touch('touchEnd');
  }
}
