// Modal dialogs: a plain one, and one that asks before something that can't be undone.
import * as Radix from '@radix-ui/react-dialog';
import { X } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { Button, IconButton } from './Button';
import { ErrorNotice } from './Notice';

interface Props {
  title: string;
  description: string;
  onClose: () => void;
  /** Called once it has gone, and the focus is back where it was. */
  onClosed?: () => void;
  /** For when a stray Enter shouldn't press its first button. */
  focusItself?: boolean;
  className?: string;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({
  title,
  description,
  onClose,
  onClosed,
  focusItself,
  className = '',
  children,
}: Props) {
  // Radix returns the focus only to a trigger of its own.
  const [opener] = useState(document.activeElement);
  const content = useRef<HTMLDivElement>(null);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="scrim">
          <Radix.Content
            ref={content}
            className={`card dialog stack ${className}`}
            onOpenAutoFocus={(event) => {
              if (!focusItself) return;
              event.preventDefault();
              content.current?.focus({ preventScroll: true });
            }}
            onCloseAutoFocus={() => {
              if (opener instanceof HTMLElement) opener.focus();
              onClosed?.();
            }}
          >
            <Radix.Title>{title}</Radix.Title>
            <Radix.Description className="muted">{description}</Radix.Description>
            {children}
            <IconButton className="icon dialog-close" label="Close" icon={X} onClick={onClose} />
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

interface ConfirmProps extends Omit<Props, 'children'> {
  confirm: string;
  action: { mutate: () => void; isPending: boolean; error: unknown };
}

/** Use it only for what can't be undone. Anything else offers Undo afterwards instead. */
export function ConfirmDialog({ confirm, action, ...dialog }: ConfirmProps) {
  return (
    <Dialog {...dialog}>
      <ErrorNotice error={action.error} />
      <div className="row end">
        <Button onClick={dialog.onClose}>Cancel</Button>
        <Button variant="danger" busy={action.isPending} onClick={() => action.mutate()}>
          {confirm}
        </Button>
      </div>
    </Dialog>
  );
}
