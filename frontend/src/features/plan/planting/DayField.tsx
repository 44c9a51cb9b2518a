// A field for one of a planting's days. It saves on Enter or on leaving, since a date passes
// through many others as it is typed.
import { useState } from 'react';
import { type Day, isPlausibleDay } from '../../../model/time/dates';
import { TextField } from '../../../ui/Field';

interface Props {
  label: string;
  day: Day | null;
  /** Saves the day, or that there is none, and gives a message when it can't. */
  onSave: (day: Day | null) => Promise<string | undefined> | string;
}

export function DayField({ label, day, onSave }: Props) {
  const [draft, setDraft] = useState<string | null>(null);
  const [error, setError] = useState<string>();

  function discard() {
    setDraft(null);
    setError(undefined);
  }

  async function commit({ validity }: HTMLInputElement) {
    // A date that is half typed reads as empty, but mustn't be saved as none.
    if (validity.badInput || (draft && !isPlausibleDay(draft))) {
      return setError('Finish the date, or empty it.');
    }
    if (draft === null || draft === (day ?? '')) return discard();
    const problem = await onSave(draft || null);
    setError(problem);
    // Keep whatever was typed while the save was under way.
    if (!problem) setDraft((latest) => (latest === draft ? null : latest));
  }

  return (
    <TextField
      label={label}
      type="date"
      value={draft ?? day ?? ''}
      error={error}
      onValue={setDraft}
      onBlur={({ currentTarget }) => commit(currentTarget)}
      onKeyDown={(event) => {
        if (event.key === 'Enter') void commit(event.currentTarget);
        if (event.key === 'Escape' && draft !== null) {
          event.preventDefault();
          discard();
        }
      }}
    />
  );
}
