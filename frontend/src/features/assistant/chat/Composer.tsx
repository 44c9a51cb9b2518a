// The box in which the user writes to the assistant, with Send and Stop.
import { ArrowUp, MapPin, Square } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { MESSAGE_CHARS } from '../../../api/limits';
import { usePlanner } from '../../../model/view/usePlanner';
import { Button } from '../../../ui/Button';
import { Form } from '../../../ui/Form';
import { RestoredDraft } from '../../../ui/RestoredDraft';
import type { MessageDraft } from './useMessageDraft';

interface Props {
  draft: MessageDraft;
  messageBox: Ref<HTMLTextAreaElement>;
  busy: boolean;
  canSend: boolean;
  /** Whether the running turn is the goal loop's. */
  inLoop: boolean;
  stopping: boolean;
  onSend: (message: string) => void;
  onStop: () => void;
  /** More actions, beside Send. */
  children: ReactNode;
}

export function Composer({
  draft,
  messageBox,
  busy,
  canSend,
  inLoop,
  stopping,
  onSend,
  onStop,
  children,
}: Props) {
  const { selection, canEdit, dispatch } = usePlanner();
  const message = draft.text.trim();

  function submit() {
    if (!canSend || !message) return;
    onSend(message);
  }

  return (
    <Form className="composer" onSubmit={submit}>
      <RestoredDraft draft={draft} />
      <textarea
        ref={messageBox}
        aria-label="Message"
        placeholder={canEdit ? 'Ask, or say what to change…' : 'Ask about this garden…'}
        rows={1}
        maxLength={MESSAGE_CHARS}
        enterKeyHint="send"
        value={draft.text}
        onChange={(event) => draft.type(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
          event.preventDefault();
          submit();
        }}
      />
      <div className="row composer-actions">
        <div className="row grow">
          {selection[0] && (
            <button
              type="button"
              className="selection-chip"
              title="What “this bed” means. Click for its details."
              onClick={() => dispatch({ type: 'tab', tab: 'details' })}
            >
              <MapPin />
              <span className="truncate">{selection[0].object.name}</span>
            </button>
          )}
        </div>
        {children}
        {busy && (
          <Button small icon={Square} busy={stopping} title="Stop (Escape)" onClick={onStop}>
            {/* A goal loop has its own Stop, which ends the whole loop. */}
            {inLoop ? 'Stop turn' : 'Stop'}
          </Button>
        )}
        {canSend && (
          <Button small type="submit" variant="primary" icon={ArrowUp} disabled={!message}>
            Send
          </Button>
        )}
      </div>
    </Form>
  );
}
