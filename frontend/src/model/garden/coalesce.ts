/** Runs `task` one at a time. Any calls made while it runs become one more run afterwards. */
export function coalesce(task: () => Promise<unknown>): () => void {
  let running = false;
  let again = false;
  return function run() {
    again = running;
    if (running) return;
    running = true;
    void task().finally(() => {
      running = false;
      if (again) run();
    });
  };
}
