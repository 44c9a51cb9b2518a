// The chat's Stop. It can be pressed before the server has given the turn an id, so the press is
// remembered, and the request is sent once there is one.
import { useEffect, useEffectEvent, useState } from 'react';
import { stopRun } from '../../../api/agent';
import { queryKeys, refresh } from '../../../api/cache';
import { showError } from '../../../ui/toast';
import type { Turn } from './turns';

export function useStopTurn(gardenId: number, running: Turn | undefined) {
  const [turnToStop, setTurnToStop] = useState<Pick<Turn, 'runId'> | null>(null);

  if (turnToStop && turnToStop.runId !== running?.runId) {
    // Either that turn has now got its id, or it has ended. A message that waited behind it must
    // still get its answer, so the press does not carry over to another turn.
    const hasGotItsId = running !== undefined && turnToStop.runId === null;
    setTurnToStop(hasGotItsId ? running : null);
  }

  const sendStop = useEffectEvent(async (runId: number) => {
    try {
      await stopRun(runId);
    } catch (error) {
      setTurnToStop(null);
      showError(error);
      return;
    }
    await refresh(queryKeys.conversation(gardenId));
  });

  const runIdToStop = turnToStop?.runId;
  useEffect(() => {
    if (typeof runIdToStop === 'number') void sendStop(runIdToStop);
  }, [runIdToStop]);

  return { stopping: turnToStop !== null, stop: () => setTurnToStop(running ?? null) };
}
