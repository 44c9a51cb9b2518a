// Runs slow painting in short steps between frames, so that it never holds up an input for long.

/** How long work may go on after a frame began to draw, and still leave the next frame its time. */
const ROOM_MS = 4;
/** If no new frame has come within this time, frames have stopped. */
const NEXT_FRAME_MS = 24;
/** Once frames have stopped, work runs for this long at a time. An input may have to wait as long. */
const IDLE_SLICE_MS = 4;

export class IdleWork {
  private timer?: ReturnType<typeof setTimeout>;

  /**
   * Call this while a frame is drawn. It replaces any work that is left. Each step of `work` must
   * be short, and it gets `leastMs` even after a frame that leaves no room.
   */
  start(work: Iterator<unknown>, leastMs: number) {
    const roomEnds = performance.now() + ROOM_MS;
    this.stop();
    this.timer = setTimeout(() => {
      const deadline = Math.max(roomEnds, performance.now() + leastMs);
      this.runSlice(work, deadline, NEXT_FRAME_MS);
    });
  }

  /** Works until the deadline, and goes on after a pause if any work is left. */
  private runSlice(work: Iterator<unknown>, deadline: number, pauseMs: number) {
    while (performance.now() < deadline) {
      const { done } = work.next();
      if (done) return;
    }
    this.timer = setTimeout(
      () => this.runSlice(work, performance.now() + IDLE_SLICE_MS, 0),
      pauseMs,
    );
  }

  stop() {
    clearTimeout(this.timer);
  }
}
