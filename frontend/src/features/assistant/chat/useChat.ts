// The state of the open garden's conversation, and sending, stopping and clearing it.
import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, useReducer, useRef } from 'react';
import { chat, clearConversation, conversationQuery } from '../../../api/agent';
import { queryKeys, refresh } from '../../../api/cache';
import { errorMessage } from '../../../api/errors';
import type { ChatRequest } from '../../../api/types';
import { currentSync } from '../../../model/sync/currentSync';
import { usePlanner } from '../../../model/view/usePlanner';
import { allTurns, streamedTurnReducer, type Turn } from './turns';
import { useStopTurn } from './useStopTurn';

export function useChat() {
  const { garden, date, selection } = usePlanner();
  const conversation = useQuery(conversationQuery(garden.id));
  const [streamed, dispatch] = useReducer(streamedTurnReducer, null);
  const turns = allTurns(conversation.data, streamed);
  const running = turns.find((turn) => turn.state === 'running');
  const { stopping, stop } = useStopTurn(garden.id, running);

  const lastSent = useRef<ChatRequest>(null);
  const whenAccepted = useRef<() => void>(undefined);

  function noteAccepted() {
    whenAccepted.current?.();
    whenAccepted.current = undefined;
  }

  /**
   * `followsUp` is a failed turn that this message takes up again. The message then goes with that
   * turn's selection and day, so that "this bed" still means the same bed. `onAccepted` is
   * called once the server has the message.
   */
  async function send(message: string, followsUp?: Turn, onAccepted?: () => void) {
    const afterRunId = Math.max(0, ...turns.map((turn) => turn.runId ?? 0));
    dispatch({ type: 'send', message, afterRunId });
    whenAccepted.current = onAccepted;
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
        if (event.type === 'started') noteAccepted();
        if (event.type === 'done' || event.type === 'error') ended = true;
        dispatch(event);
      });
    } catch (error) {
      reason = errorMessage(error);
    }
    await Promise.all([
      refresh(queryKeys.conversation(garden.id)),
      refresh(queryKeys.garden(garden.id)),
      currentSync().catchUp(),
    ]);
    if (!ended) dispatch({ type: 'closed', reason });
  }

  // Once the server has stored the turn, drop this tab's copy. Otherwise it would come back when
  // another tab clears the conversation.
  const superseded = streamed !== null && !turns.includes(streamed);
  useEffect(() => {
    if (!superseded) return;
    noteAccepted();
    dispatch({ type: 'forget' });
  });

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
    stopping,
    send,
    stop,
    clear,
  };
}
