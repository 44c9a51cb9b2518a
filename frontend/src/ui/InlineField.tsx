import { type ChangeEvent, type KeyboardEvent, useState } from 'react';
import { Field } from './Field';

interface Props {
  label: string;
  value: string;
  multiline?: boolean;
  maxLength?: number;
  /** Saves the text, and resolves to a message when it can't. */
  onCommit: (text: string) => Promise<string | undefined> | string;
}

/** Saves on Enter or on leaving, and only when edited: one edit is one history entry. */
export function InlineField({ label, value, multiline, maxLength, onCommit }: Props) {
  const [draft, setDraft] = useState<string | null>(null);
  const [saving, setSaving] = useState<string | null>(null);
  const [error, setError] = useState<string>();

  function discard() {
    setDraft(null);
    setError(undefined);
  }

  async function commit() {
    if (draft === null || draft === saving) return;
    if (draft === value) return discard();
    setSaving(draft);
    const problem = await onCommit(draft);
    setSaving(null);
    setError(problem);
    // Keep whatever was typed while the save was under way.
    if (!problem) setDraft((latest) => (latest === draft ? null : latest));
  }

  const editing = {
    value: draft ?? value,
    maxLength,
    onChange: (e: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => setDraft(e.target.value),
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
