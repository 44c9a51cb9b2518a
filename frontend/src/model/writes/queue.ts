// The one queue that edits, undos and redos go through, so that the server gets them in the order
// in which they were made.

let lastWrite: Promise<unknown> = Promise.resolve();
let unfinishedWrites = 0;

const askBeforeLeaving = (event: BeforeUnloadEvent) => event.preventDefault();

/** `afterFailure` is true if this write had to wait for another, and that one failed. */
type Write<T> = (afterFailure: boolean) => Promise<T>;

async function runAfter<T>(previous: Promise<unknown>, hasToWait: boolean, write: Write<T>) {
  let afterFailure = false;
  try {
    await previous;
  } catch {
    afterFailure = hasToWait;
  }
  try {
    return await write(afterFailure);
  } finally {
    unfinishedWrites--;
    if (unfinishedWrites === 0) window.removeEventListener('beforeunload', askBeforeLeaving);
  }
}

/**
 * Runs a write once all those before it have ended. TanStack Query can queue mutations too, with a
 * `scope`, but that stalls while the tab is hidden.
 */
export function queueWrite<T>(write: Write<T>): Promise<T> {
  const hasToWait = unfinishedWrites > 0;
  unfinishedWrites++;
  // A write that waits already shows as done, and closing the page would lose it.
  if (hasToWait) window.addEventListener('beforeunload', askBeforeLeaving);
  const result = runAfter(lastWrite, hasToWait, write);
  lastWrite = result;
  return result;
}
