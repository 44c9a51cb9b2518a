import { useEffect, useState } from 'react';

/** Of the six connections that HTTP/1.1 gets to a host. The rest are for requests and replies. */
const MOST_STREAMS = 3;

interface Notice {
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
    const own = Math.random();
    const newer = new Set<number>();
    let usedAt = 0;
    const tell = (usedAt: number | null) =>
      channel.postMessage({ window: own, usedAt } satisfies Notice);
    const release = () => tell(null);

    function claim() {
      usedAt = Date.now();
      newer.clear();
      setGranted(true);
      tell(usedAt);
    }

    channel.onmessage = ({ data }: MessageEvent<Notice>) => {
      // Windows that are restored together can claim at the same moment.
      if (data.usedAt !== null && (data.usedAt - usedAt || data.window - own) > 0) {
        newer.add(data.window);
      } else newer.delete(data.window);
      setGranted(newer.size < MOST_STREAMS);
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
