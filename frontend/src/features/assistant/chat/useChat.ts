import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useReducer, useRef, useState } from 'react';
import { chat, clearConversation, conversationQuery, stopRun } from '../../../api/agent';
import { queryKeys, refresh } from '../../../api/cache';
import { errorMessage } from '../../../api/errors';
import type { ChatRequest } from '../../../api/types';
import { usePlanner } from '../../../model/view/usePlanner';
import { showError } from '../../../ui/toast';
import { allTurns, liveReducer, type Turn } from './turns';

export function useChat() {
  const { garden, date, selection } = usePlanner();
  const conversation = useQuery(conversationQuery(garden.id));
  const [live, dispatch] = useReducer(liveReducer, null);
  const [toStop, setToStop] = useState<Pick<Turn, 'runId'> | null>(null);
  const turns = allTurns(conversation.data, live);
  const running = turns.find((turn) => turn.state === 'running');

  const lastSent = useRef<ChatRequest>(null);

  /** Following up a failed turn keeps the selection and the day that "this bed" was said with. */
  async function send(message: string, followsUp?: Turn) {
    dispatch({ type: 'send', message });
    const selectedObjectIds = selection.map(({ object }) => object.id);
    if (followsUp && lastSent.current?.message === followsUp.message) {
      lastSent.current = { ...lastSent.current, message };
    } else {
      lastSent.current = { gardenId: garden.id, message, viewDate: date, selectedObjectIds };
    }
    let ended = false;
    let reason = 'The connection was lost before the assistant answered.';
    try {
      await chat(lastSent.current, (event) => {
        ended ||= event.type === 'done' || event.type === 'error';
        dispatch(event);
      });
    } catch (error) {
      reason = errorMessage(error);
    }
    await Promise.all([
      refresh(queryKeys.conversation(garden.id)),
      refresh(queryKeys.garden(garden.id)),
    ]);
    if (!ended) dispatch({ type: 'closed', reason });
  }

  // Once stored, the server's copy is the only one: it may be cleared from another tab.
  const superseded = live !== null && !turns.includes(live);
  useEffect(() => {
    if (superseded) dispatch({ type: 'forget' });
  }, [superseded]);

  // Stop may be pressed before the run has an id, so it is a wish that is granted when it has.
  // It is for one turn only: a message that waits behind it still gets its answer.
  if (toStop && toStop.runId !== running?.runId)
    setToStop(running && toStop.runId === null ? running : null);
  const runToStop = toStop?.runId;
  const stop = useEffectEvent((runId: number) =>
    stopRun(runId).then(
      () => refresh(queryKeys.conversation(garden.id)),
      (error) => {
        setToStop(null);
        showError(error);
      },
    ),
  );
  useEffect(() => {
    if (typeof runToStop === 'number') void stop(runToStop);
  }, [runToStop]);

  const clear = useMutation({
    mutationFn: () => clearConversation(garden.id),
    onSuccess: () => {
      dispatch({ type: 'forget' });
      return refresh(queryKeys.conversation(garden.id));
    },
  });

  return {
    conversation,
    turns,
    running,
    // A message may queue behind the loop's turns, but not behind the user's own.
    canSend: !turns.some((turn) => turn.state === 'running' && !turn.fromLoop),
    stopping: toStop !== null,
    send,
    stop: () => setToStop(running ?? null),
    clear,
  };
}
