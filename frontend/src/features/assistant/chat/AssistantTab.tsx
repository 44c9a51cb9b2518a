import './assistant.css';
import { Eraser } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Button } from '../../../ui/Button';
import { ConfirmDialog } from '../../../ui/Dialog';
import { Loading } from '../../../ui/Loading';
import { ErrorNotice } from '../../../ui/Notice';
import { Composer } from './Composer';
import { Examples } from './Examples';
import { TurnView } from './TurnView';
import type { Turn } from './turns';
import { useChat } from './useChat';
import { useRevealChanges } from './useRevealChanges';
import { useStickToBottom } from './useStickToBottom';

export function AssistantTab() {
  const { conversation, turns, running, canSend, stopping, send, stop, clear } = useChat();
  const busy = running !== undefined;
  const { scroller, stick } = useStickToBottom();
  const [clearing, setClearing] = useState(false);
  useRevealChanges(turns);

  useEffect(() => {
    if (!busy) return;
    // A dialog, a menu or a drag that takes the key marks it as handled. Held down, the key
    // would go on to stop the turn once that has closed.
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.defaultPrevented || event.isComposing || event.repeat) return;
      if (event.key === 'Escape') stop();
    };
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, [busy, stop]);

  function ask(message: string, followsUp?: Turn) {
    stick();
    void send(message, followsUp);
  }

  return (
    <div className="chat">
      <div
        ref={scroller}
        className="chat-scroller"
        role="log"
        aria-label="Conversation"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by keyboard
        tabIndex={0}
      >
        <div className="tab-body stack">
          {conversation.isPending && <Loading label="Loading the conversation" />}
          <ErrorNotice error={conversation.error} onRetry={conversation.refetch} />
          {conversation.data && turns.length === 0 && <Examples onPick={ask} />}
          {turns.map((turn) => (
            <TurnView
              key={turn.runId ?? 'unsent'}
              turn={turn}
              behind={turn !== running}
              onFollowUp={
                turn === turns.at(-1) && turn.message && !turn.fromLoop && !busy
                  ? (message) => ask(message, turn)
                  : undefined
              }
            />
          ))}
        </div>
      </div>
      <Composer
        busy={busy}
        canSend={canSend}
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
