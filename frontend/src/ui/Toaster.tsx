// Shows the current toast, and dismisses it after a while unless the user is pointing at it.
import { X } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { Button, IconButton } from './Button';
import { dismissToast, useToast } from './toast';

const SHOWN_MS = 8000;

export function Toaster() {
  const toast = useToast();
  const element = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!toast) return;
    const timer = setInterval(() => {
      if (!element.current?.matches(':hover, :focus-within')) dismissToast();
    }, SHOWN_MS);
    return () => clearInterval(timer);
  }, [toast]);

  return (
    <section className="toaster" aria-label="Notifications" aria-live="polite">
      {toast && (
        <div ref={element} className={toast.failed ? 'toast failed' : 'toast'}>
          <p className="grow">{toast.text}</p>
          <div className="toast-buttons">
            {toast.action && (
              <Button
                small
                onClick={() => {
                  dismissToast();
                  toast.action?.run();
                }}
              >
                {toast.action.label}
              </Button>
            )}
            <IconButton label="Dismiss" icon={X} onClick={dismissToast} />
          </div>
        </div>
      )}
    </section>
  );
}
