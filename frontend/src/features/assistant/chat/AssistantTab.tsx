// The Assistant tab: the conversation about this garden, and the box to write in.
import './assistant.css';
import { Eraser } from 'lucide-react';
import { useRef, useState } from 'react';
import { useIsOutOfReach } from '../../../model/sync/useContact';
import { Button } from '../../../ui/Button';
import { ConfirmDialog } from '../../../ui/Dialog';
import { Loading } from '../../../ui/Loading';
import { lazyView } from '../../../ui/lazyParts';
import { ErrorNotice, NeedsServer } from '../../../ui/Notice';
import { Composer } from './Composer';
import { TurnView } from './TurnView';
import type { Turn } from './turns';
import { useChat } from './useChat';
import { useEscapeInChat } from './useEscapeInChat';
import { useMessageDraft } from './useMessageDraft';
import { useOnlyWatching } from './useOnlyWatching';
import { useRevealChanges } from './useRevealChanges';
import { useStickToBottom } from './useStickToBottom';

const Suggestions = lazyView(async () => (await import('../suggestions/Suggestions')).Suggestions);

export function AssistantTab() {
  const { conversation, turns, running, canSend, stopping, send, stop, clear } = useChat();
  const isOutOfReach = useIsOutOfReach();
  const busy = running !== undefined;
  const { scroller, stickToBottom } = useStickToBottom();
  const [clearing, setClearing] = useState(false);
  const draft = useMessageDraft();
  const chat = useRef<HTMLDivElement>(null);
  const messageBox = useRef<HTMLTextAreaElement>(null);
  const { isOnlyWatching, startWatching } = useOnlyWatching();
  // A message goes with the day shown, so that must not change while one is being written either.
  useRevealChanges(turns, () => isOnlyWatching() && draft.text === '');
  useEscapeInChat(chat, stop);

  function ask(message: string, followsUp?: Turn) {
    stickToBottom();
    startWatching();
    // The button that was pressed is about to go. Escape only stops a turn if the focus stays in the
    // chat, and putting it in the box would raise a phone's keyboard.
    if (document.activeElement !== messageBox.current) scroller.current?.focus();
    void send(message, followsUp, draft.handOver(message));
  }

  function beginMessage(text: string) {
    draft.type(text);
    messageBox.current?.focus();
  }

  /** Only the user's own last message can be tried again, and not while a turn is running. */
  const canFollowUp = (turn: Turn) =>
    !busy && turn === turns.at(-1) && !turn.fromLoop && turn.message !== '';

  return (
    <div ref={chat} className="chat">
      <div
        ref={scroller}
        className="chat-scroller"
        role="log"
        aria-label="Conversation"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by keyboard
        tabIndex={0}
      >
        <div className="tab-body stack">
          {!isOutOfReach && (
            <>
              {conversation.isPending && <Loading label="Loading the conversation" />}
              <ErrorNotice error={conversation.error} onRetry={conversation.refetch} />
              {conversation.data && turns.length === 0 && (
                <Suggestions onSend={ask} onBegin={beginMessage} />
              )}
            </>
          )}
          {turns.map((turn) => (
            <TurnView
              key={turn.runId ?? 'unsent'}
              turn={turn}
              isBehindAnother={turn !== running}
              onFollowUp={canFollowUp(turn) ? (message) => ask(message, turn) : undefined}
            />
          ))}
          {isOutOfReach && <NeedsServer what="The assistant" />}
        </div>
      </div>
      <Composer
        draft={draft}
        messageBox={messageBox}
        busy={busy}
        canSend={canSend && !isOutOfReach}
        inLoop={running?.fromLoop ?? false}
        stopping={stopping}
        onSend={ask}
        onStop={stop}
      >
        {turns.length > 0 && (
          <Button
            small
            variant="quiet"
            className="muted"
            icon={Eraser}
            aria-label="Clear conversation"
            disabled={busy}
            onClick={() => setClearing(true)}
          >
            Clear
          </Button>
        )}
      </Composer>
      {clearing && (
        <ConfirmDialog
          title="Clear this conversation?"
          description="The messages go for good, and any goal loop is stopped. The plan stays as it is, and its changes stay in History."
          confirm="Clear conversation"
          action={{
            ...clear,
            mutate: () => clear.mutate(undefined, { onSuccess: () => setClearing(false) }),
          }}
          onClose={() => setClearing(false)}
        />
      )}
    </div>
  );
}
