// Keeps the open garden's queries fresh: it refreshes whichever of them each event makes stale.
import { useEffect, useRef, useState } from 'react';
import { queryClient, queryKeys, refresh } from '../../api/cache';
import type { ServerEvent } from '../../api/sse';
import { usePageVisible } from '../../ui/hooks';
import { coalesce } from './coalesce';
import { stayConnected } from './connection';
import { sharingIsShown } from './sharing';
import { useStreamSlot } from './useStreamSlot';

const POLL_MS = 5_000;

function refreshEverything(gardenId: number) {
  return Promise.all([
    refresh(queryKeys.garden(gardenId)),
    refresh(queryKeys.conversation(gardenId)),
    refresh(queryKeys.goalLoop(gardenId)),
    refresh(queryKeys.sharing(gardenId)),
  ]);
}

/** `loadedSeq` is the last change that the loaded plan has. Returns false while the stream is lost. */
export function useLiveUpdates(gardenId: number, loadedSeq: number): boolean {
  const lastEventId = useRef(String(loadedSeq));
  const hasOpened = useRef(false);
  const [connected, setConnected] = useState(true);
  // Browsers allow six connections to a host. So a hidden tab gives up its stream, and when many
  // windows are visible, those used least recently poll instead.
  const visible = usePageVisible();
  const hasStream = useStreamSlot(visible);
  const sharing = sharingIsShown.useValue();

  useEffect(() => {
    if (!visible || hasStream) return;
    const poll = coalesce(() => refreshEverything(gardenId));
    const timer = setInterval(poll, POLL_MS);
    return () => clearInterval(timer);
  }, [gardenId, visible, hasStream]);

  useEffect(() => {
    if (!hasStream) return;
    const refreshGarden = coalesce(() => refresh(queryKeys.garden(gardenId)));
    const refreshChat = coalesce(() => refresh(queryKeys.conversation(gardenId)));
    const refreshLoop = coalesce(() => refresh(queryKeys.goalLoop(gardenId)));
    const refreshSharing = coalesce(() => refresh(queryKeys.sharing(gardenId)));

    // The stream replays the changes to the plan that were missed, but nothing else.
    function onOpen(afterFailure: boolean) {
      // The user's role may have changed meanwhile, or a new day begun.
      if (afterFailure || hasOpened.current) refreshGarden();
      hasOpened.current = true;
      setConnected(true);
      refreshChat();
      refreshLoop();
      if (sharing) refreshSharing();
    }

    function onEvent({ event: name, id, data }: ServerEvent) {
      // A goal loop shows the plan's checks and its own turns, so any event can make it stale.
      const mayHaveLoop = queryClient.getQueryData(queryKeys.goalLoop(gardenId)) !== null;
      if (name === 'goal_loop' || mayHaveLoop) refreshLoop();

      if (name === 'goal_loop') {
        // The loop's next turn can join or leave the conversation with no event of its own.
        refreshChat();
      } else if (name === 'sharing') {
        refreshSharing();
      } else if (name === 'run') {
        refreshChat();
        // The end of a turn closes its change set. The history shows that, but no `change` tells of it.
        const { status } = JSON.parse(data);
        if (status !== 'queued' && status !== 'running') refreshGarden();
      } else if (name === 'change' || name === 'reset') {
        lastEventId.current = id ?? String(JSON.parse(data).seq);
        refreshGarden();
      }
    }

    return stayConnected(gardenId, sharing, {
      lastEventId: () => lastEventId.current,
      onOpen,
      onEvent,
      // Asking for the plan tells the page whether the user is signed out or no longer a member.
      onRefused: refreshGarden,
      onLost: () => setConnected(false),
    });
  }, [gardenId, hasStream, sharing]);

  return connected || !hasStream;
}
