/** From a frame's drawing, how long work may go on and leave the next frame its time. */
const ROOM_MS = 4;
/** A frame that doesn't come within this time isn't coming. */
const NEXT_FRAME_MS = 24;
/** The work at a stretch once frames have stopped, which is what an input may have to wait for. */
const IDLE_SLICE_MS = 4;

/** Does work in the gaps between frames: in the room that each leaves, and when they stop. */
export class IdleWork {
  private timer?: ReturnType<typeof setTimeout>;

  /**
   * Called as a frame is drawn, in place of any work that is left. Each step of `work` is short.
   * It gets `leastMs` even after a frame that leaves no room.
   */
  start(work: Iterator<unknown>, leastMs: number) {
    const run = (until: number, pauseMs: number) => {
      while (performance.now() < until) if (work.next().done) return;
      this.timer = setTimeout(() => run(performance.now() + IDLE_SLICE_MS, 0), pauseMs);
    };
    const roomEnds = performance.now() + ROOM_MS;
    this.stop();
    this.timer = setTimeout(() =>
      run(Math.max(roomEnds, performance.now() + leastMs), NEXT_FRAME_MS),
    );
  }

  stop() {
    clearTimeout(this.timer);
  }
}
