// A field that saves itself, with no form around it, as those of the Details tab do.
import { type ChangeEvent, type KeyboardEvent, useLayoutEffect, useRef, useState } from 'react';
import { Field } from './Field';

interface Props {
  label: string;
  value: string;
  multiline?: boolean;
  maxLength?: number;
  /** Saves the text, and resolves to a message when it can't. */
  onCommit: (text: string) => Promise<string | undefined> | string;
}

type Control = HTMLInputElement | HTMLTextAreaElement;

/**
 * Keeps a field's text selected when a save rewrites it, such as "1.2m" to "1.2 m". The browser
 * would drop the selection, and what the user then typed would be added instead of replacing it.
 */
function useKeptSelection(text: string) {
  const control = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  // Read while rendering: by the time of any effect, the selection is gone.
  const before: Control | null = control.current;
  const replaced = before !== null && before === document.activeElement && before.value !== text;
  const selected =
    replaced && before.selectionStart === 0 && before.selectionEnd === before.value.length;
  useLayoutEffect(() => {
    if (selected) control.current?.select();
  });
  return control;
}

/** Saves on Enter or on leaving, and only when edited: one edit is one history entry. */
export function InlineField({ label, value, multiline, maxLength, onCommit }: Props) {
  const [draft, setDraft] = useState<string | null>(null);
  const [saving, setSaving] = useState<string | null>(null);
  const [error, setError] = useState<string>();
  const ref = useKeptSelection(draft ?? value);

  function discard() {
    setDraft(null);
    setError(undefined);
  }

  async function commit() {
    if (draft === null || draft === saving) return;
    if (draft === value) {
      discard();
      return;
    }
    setSaving(draft);
    const problem = await onCommit(draft);
    setSaving(null);
    setError(problem);
    // Keep whatever was typed while the save was under way.
    if (!problem) setDraft((latest) => (latest === draft ? null : latest));
  }

  const editing = {
    ref,
    value: draft ?? value,
    maxLength,
    onChange: (e: ChangeEvent<Control>) => setDraft(e.target.value),
    onBlur: commit,
    onKeyDown: (event: KeyboardEvent) => {
      if (event.key === 'Enter' && !multiline && !event.nativeEvent.isComposing) void commit();
      if (event.key === 'Escape' && draft !== null) {
        event.preventDefault();
        discard();
      }
    },
  };

  return (
    <Field label={label} error={error}>
      {(control) =>
        multiline ? (
          <textarea rows={2} {...control} {...editing} />
        ) : (
          <input {...control} {...editing} />
        )
      }
    </Field>
  );
}
