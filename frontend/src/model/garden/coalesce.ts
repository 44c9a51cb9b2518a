// Merges a burst of calls, such as refreshes, so that at most one runs and one waits.

/** Runs `task` one at a time. Any calls made while it runs become one more run afterwards. */
export function coalesce(task: () => Promise<unknown>): () => void {
  let running = false;
  let again = false;
  return function run() {
    if (running) {
      again = true;
      return;
    }
    running = true;
    again = false;
    void task().finally(() => {
      running = false;
      if (again) run();
    });
  };
}
