// Shares a browser's few connections among the app's windows, so that event streams never use them
// all up.
import { useEffect, useState } from 'react';

/** HTTP/1.1 gets six connections to a host. The other three are left for requests and replies. */
const MOST_STREAMS = 3;

interface WindowMessage {
  window: number;
  /** When it was last shown or focused, or null once it wants no stream. */
  usedAt: number | null;
}

/**
 * Whether this window is among the few, most recently used, that may hold an event stream.
 * Web Locks would be simpler, but plain HTTP, where the limit bites, doesn't have them.
 */
export function useStreamSlot(wanted: boolean): boolean {
  const [granted, setGranted] = useState(true);

  useEffect(() => {
    if (!wanted) return;
    const channel = new BroadcastChannel('pansy-streams');
    const abort = new AbortController();
    const ownId = Math.random();
    const newerWindows = new Set<number>();
    let usedAt = 0;
    const tell = (usedAt: number | null) =>
      channel.postMessage({ window: ownId, usedAt } satisfies WindowMessage);
    const release = () => tell(null);

    function claim() {
      usedAt = Date.now();
      newerWindows.clear();
      setGranted(true);
      tell(usedAt);
    }

    channel.onmessage = ({ data }: MessageEvent<WindowMessage>) => {
      // Windows that are restored together can claim at the same moment, so their ids break a tie.
      const winsTie = data.usedAt === usedAt && data.window > ownId;
      const isNewer = data.usedAt !== null && (data.usedAt > usedAt || winsTie);
      if (isNewer) newerWindows.add(data.window);
      else newerWindows.delete(data.window);
      setGranted(newerWindows.size < MOST_STREAMS);
    };
    window.addEventListener('focus', claim, { signal: abort.signal });
    window.addEventListener('pagehide', release, { signal: abort.signal });
    claim();

    return () => {
      abort.abort();
      release();
      channel.close();
    };
  }, [wanted]);

  return wanted && granted;
}
