// Keyboard shortcuts with Ctrl or Cmd: matching them, writing them, and knowing when a key isn't
// for the page.
import { useEffect, useEffectEvent, useState } from 'react';

/** A lower-case letter, held with Ctrl or Cmd. */
interface Shortcut {
  key: string;
  shift?: boolean;
}

export function shortcutText({ key, shift }: Shortcut): string {
  const modifier = /Mac|iPhone|iPad/.test(navigator.userAgent) ? 'Cmd' : 'Ctrl';
  return `${modifier}+${shift ? 'Shift+' : ''}${key.toUpperCase()}`;
}

const OWNS_ITS_KEYS = 'input:not([type=checkbox]), textarea, select, [role=menu]';

/** Whether a key pressed there is for a field, dialog or menu, rather than for the page. */
export function ownsItsKeys(target: EventTarget | null): boolean {
  // A dialog loses the focus when the button that had it goes, but still hides the page.
  if (document.querySelector('[role=dialog]')) return true;
  return target instanceof Element && target.closest(OWNS_ITS_KEYS) !== null;
}

export const isPressed = (event: KeyboardEvent, { key, shift = false }: Shortcut) =>
  (event.ctrlKey || event.metaKey) &&
  !event.altKey &&
  event.shiftKey === shift &&
  event.key.toLowerCase() === key;

/** Whether a dialog is open. Its shortcut toggles it, but never opens it over another. */
export function useDialogShortcut(shortcut: Shortcut) {
  const [open, setOpen] = useState(false);

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (!isPressed(event, shortcut)) return;
    event.preventDefault();
    if (!event.repeat) setOpen(!open && !document.querySelector('[role=dialog]'));
  });

  useEffect(() => {
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);

  return [open, setOpen] as const;
}
