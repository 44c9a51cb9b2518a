import type { Gesture } from './gestures';

declare const scheduler: {
  postTask(task: () => void, options: { priority: 'user-blocking' }): void;
};

/**
 * Plays gestures on a plan, and gives each frame's milliseconds: from when its input was due until
 * the page has painted the result. It runs in the page, and so can name nothing outside itself.
 */
export async function play(surface: Element, gestures: Gesture[]): Promise<number[]> {
  const INPUT_EVERY_MS = 1000 / 60;
  const REST_MS = 400;
  const { x, y, width, height } = surface.getBoundingClientRect();
  const centre = { clientX: x + width / 2, clientY: y + height / 2 };
  const common = { bubbles: true, cancelable: true, ...centre };
  const middleButton = { ...common, pointerId: 1, pointerType: 'mouse', button: 1, buttons: 4 };
  const times: number[] = [];
  let due = 0;

  const painted = () =>
    new Promise<number>((done, fail) => {
      const limit = setTimeout(() => fail(new Error('The plan ignored an input')), 30_000);
      // The plan has asked for its frame by now, so this callback follows its drawing.
      const observer = new MutationObserver(() => {
        observer.disconnect();
        clearTimeout(limit);
        requestAnimationFrame(() =>
          scheduler.postTask(() => done(performance.now()), { priority: 'user-blocking' }),
        );
      });
      observer.observe(surface, { attributeFilter: ['data-viewport'] });
    });

  async function frame(...events: Event[]) {
    await new Promise((wake) => setTimeout(wake, due - performance.now()));
    // Work that the page does between frames counts whenever it holds an input up.
    const start = Math.min(due, performance.now());
    const finished = painted();
    for (const event of events) surface.dispatchEvent(event);
    const end = await finished;
    times.push(end - start);
    due = Math.max(start + INPUT_EVERY_MS, end);
  }

  for (const gesture of gestures) {
    due = performance.now() + REST_MS;
    if (gesture.kind === 'wheel') {
      for (let step = 0; step < gesture.frames; step++) {
        await frame(new WheelEvent('wheel', { ...common, deltaY: gesture.deltaY }));
      }
      continue;
    }
    const held = { ...middleButton };
    surface.dispatchEvent(new PointerEvent('pointerdown', held));
    for (let step = 0; step < gesture.frames; step++) {
      held.clientX += gesture.dx;
      held.clientY += gesture.dy;
      await frame(new PointerEvent('pointermove', held), new MouseEvent('mousemove', held));
    }
    surface.dispatchEvent(new PointerEvent('pointerup', held));
  }
  return times;
}
