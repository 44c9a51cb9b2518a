// Holds a garden's event stream open: it notices when the stream drops or falls silent, and
// connects again.
import { ApiError } from '../../api/errors';
import { followGarden } from '../../api/gardens';
import type { ServerEvent } from '../../api/sse';

/** The server sends something every 15 seconds. A device that goes out of range just hears nothing. */
const SILENCE_MS = 40_000;

const retryDelayMs = (failures: number) => Math.min(500 * 2 ** failures, 10_000);

interface Listener {
  /** Asked before each attempt: the stream starts after this event. */
  lastEventId: () => string;
  onOpen: (afterFailure: boolean) => void;
  onEvent: (event: ServerEvent) => void;
  /** The server refused the stream, as it does once the user is signed out or no longer a member. */
  onRefused: () => void;
  /** The stream has ended, and so has an attempt to open it again. */
  onLost: () => void;
}

/** With `sharing`, the stream also has changes to members and links. Returns a way to disconnect. */
export function stayConnected(gardenId: number, sharing: boolean, listener: Listener): () => void {
  const lifetime = new AbortController();
  let attempt: AbortController | undefined;
  let failures = 0;
  // During an attempt this watches for silence, and between attempts it waits to try again.
  let timer: number | undefined;

  function restartTimer(ms: number, run: () => void) {
    clearTimeout(timer);
    timer = window.setTimeout(run, ms);
  }

  function keepAlive() {
    restartTimer(SILENCE_MS, () => attempt?.abort());
  }

  function open() {
    listener.onOpen(failures > 0);
    failures = 0;
  }

  function event(received: ServerEvent) {
    keepAlive();
    listener.onEvent(received);
  }

  async function connect() {
    attempt = new AbortController();
    keepAlive();
    try {
      const position = { lastEventId: listener.lastEventId(), sharing };
      await followGarden(gardenId, position, attempt.signal, { open, event, keepAlive });
    } catch (error) {
      if (error instanceof ApiError && error.status < 500) listener.onRefused();
    }
    attempt = undefined;
    if (lifetime.signal.aborted) return;
    // A proxy that merely recycles the connection shouldn't raise an alarm.
    if (failures > 0) listener.onLost();
    restartTimer(retryDelayMs(failures), connect);
    failures++;
  }

  // Going offline is only a reason to try afresh, since a server on the local network is reachable
  // while the browser is "offline".
  function tryAfresh() {
    if (attempt) attempt.abort();
    else void connect();
  }
  window.addEventListener('online', tryAfresh, { signal: lifetime.signal });
  window.addEventListener('offline', tryAfresh, { signal: lifetime.signal });

  void connect();
  return function disconnect() {
    lifetime.abort();
    attempt?.abort();
    clearTimeout(timer);
  };
}
