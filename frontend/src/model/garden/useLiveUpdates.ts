import { useEffect, useRef, useState } from 'react';
import { queryClient, queryKeys, refresh } from '../../api/cache';
import { ApiError } from '../../api/errors';
import { followGarden } from '../../api/gardens';
import type { ServerEvent } from '../../api/sse';
import { usePageVisible } from '../../ui/hooks';
import { coalesce } from './coalesce';
import { sharingIsShown } from './sharing';
import { useStreamSlot } from './useStreamSlot';

/** The server speaks every 15 seconds. A line that drops out of range just goes quiet. */
const SILENCE_MS = 40_000;

const POLL_MS = 5_000;

const retryDelay = (failures: number) => Math.min(500 * 2 ** failures, 10_000);

/** Keeps the garden's queries fresh from its event stream. Returns false while that is lost. */
export function useLiveUpdates(gardenId: number, loadedSeq: number): boolean {
  const lastEventId = useRef(String(loadedSeq));
  const hasOpened = useRef(false);
  const [connected, setConnected] = useState(true);
  // Browsers allow six connections a host, so a hidden tab gives its own up, and spare windows poll.
  const visible = usePageVisible();
  const streams = useStreamSlot(visible);
  const sharing = sharingIsShown.useValue();

  useEffect(() => {
    if (!visible || streams) return;
    const followed = [
      queryKeys.garden,
      queryKeys.conversation,
      queryKeys.goalLoop,
      queryKeys.sharing,
    ];
    const poll = coalesce(() => Promise.all(followed.map((key) => refresh(key(gardenId)))));
    const timer = setInterval(poll, POLL_MS);
    return () => clearInterval(timer);
  }, [gardenId, visible, streams]);

  useEffect(() => {
    if (!streams) return;
    const abort = new AbortController();
    const refreshGarden = coalesce(() => refresh(queryKeys.garden(gardenId)));
    const refreshChat = coalesce(() => refresh(queryKeys.conversation(gardenId)));
    const refreshLoop = coalesce(() => refresh(queryKeys.goalLoop(gardenId)));
    const refreshSharing = coalesce(() => refresh(queryKeys.sharing(gardenId)));
    let failures = 0;
    let attempt: AbortController | undefined;
    // While a stream is open this watches for silence, and otherwise it waits to try again.
    let timer: number | undefined;

    function after(ms: number, run: () => void) {
      clearTimeout(timer);
      timer = window.setTimeout(run, ms);
    }

    const keepAlive = () => after(SILENCE_MS, () => attempt?.abort());

    function open() {
      // A new role, or a new day, is not replayed.
      if (failures > 0 || hasOpened.current) refreshGarden();
      hasOpened.current = true;
      failures = 0;
      setConnected(true);
      // Run, goal loop and sharing events aren't replayed.
      refreshChat();
      refreshLoop();
      if (sharing) refreshSharing();
    }

    function event({ event: name, id, data }: ServerEvent) {
      keepAlive();
      // A loop's checks and turns follow the plan and the runs.
      if (name === 'goal_loop' || queryClient.getQueryData(queryKeys.goalLoop(gardenId)) !== null)
        refreshLoop();

      if (name === 'goal_loop') {
        // A waiting continuation comes and goes with no event of its own.
        refreshChat();
      } else if (name === 'sharing') {
        refreshSharing();
      } else if (name === 'run') {
        refreshChat();
        // The end of a turn closes its change set, which is no change to the plan.
        if (!['queued', 'running'].includes(JSON.parse(data).status)) refreshGarden();
      } else if (name === 'change' || name === 'reset') {
        lastEventId.current = id ?? String(JSON.parse(data).seq);
        refreshGarden();
      }
    }

    async function connect() {
      attempt = new AbortController();
      keepAlive();
      try {
        await followGarden(
          gardenId,
          { lastEventId: lastEventId.current, sharing },
          attempt.signal,
          {
            open,
            event,
            keepAlive,
          },
        );
      } catch (error) {
        // Signed out, or no longer a member: refetching the plan tells the page which.
        if (error instanceof ApiError && error.status < 500) refreshGarden();
      }
      attempt = undefined;
      if (abort.signal.aborted) return;
      // A proxy that merely recycles the connection shouldn't raise an alarm.
      if (failures > 0) setConnected(false);
      after(retryDelay(failures++), connect);
    }

    // Only a hint, since a server on the local network is reachable while the browser is "offline".
    const tryAfresh = () => (attempt ? attempt.abort() : void connect());
    for (const type of ['online', 'offline']) {
      window.addEventListener(type, tryAfresh, { signal: abort.signal });
    }

    void connect();
    return () => {
      abort.abort();
      attempt?.abort();
      clearTimeout(timer);
    };
  }, [gardenId, streams, sharing]);

  return connected || !streams;
}
