let last: Promise<unknown> = Promise.resolve();
let waiting = 0;

const askFirst = (event: BeforeUnloadEvent) => event.preventDefault();

/**
 * Sends edits, undos and redos one at a time, in the order they were made. `write` is told whether
 * the one that it waited for failed. A mutation's `scope` would stall while the tab is hidden.
 */
export function queueWrite<T>(write: (afterFailure: boolean) => Promise<T>): Promise<T> {
  const waits = waiting++ > 0;
  // Closing the page would lose this one, which it already shows as done.
  if (waits) window.addEventListener('beforeunload', askFirst);
  const result = last
    .then(
      () => write(false),
      () => write(waits),
    )
    .finally(() => {
      if (--waiting === 0) window.removeEventListener('beforeunload', askFirst);
    });
  last = result;
  return result;
}
