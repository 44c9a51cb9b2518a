// The form that writes or edits a journal entry. Photos can be chosen, dropped on it or pasted in.
import { useEffect, useEffectEvent, useRef } from 'react';
import {
  createEntry,
  type EntryFields,
  type JournalEntry,
  updateEntry,
} from '../../../api/journal';
import { NOTE_CHARS } from '../../../api/limits';
import { parseId } from '../../../model/addresses/search';
import { useGarden } from '../../../model/garden/useGarden';
import { findPatches } from '../../../model/plan/scene';
import { formatDay } from '../../../model/time/dates';
import { useEdit } from '../../../model/writes/useEdit';
import { Button } from '../../../ui/Button';
import { Field } from '../../../ui/Field';
import { Form } from '../../../ui/Form';
import { Choice } from '../../../ui/listControls';
import { ErrorNotice } from '../../../ui/Notice';
import { useDraft } from '../../../ui/useDraft';
import { useFileDrop } from '../../../ui/useFileDrop';
import { BedOptions } from '../fields/beds';
import { RecordDay, recordDayReader, TODAY } from '../fields/RecordDay';
import { Attachments, PhotoButtons } from './Attachments';
import { usePhotos } from './usePhotos';

interface Props {
  /** The entry to edit. Without one, it writes a new one. */
  entry?: JournalEntry;
  /** The bed that a new entry is about, until another is chosen. */
  objectId?: number;
  focused?: boolean;
  onDone: (saved?: JournalEntry) => void;
}

export function EntryForm({ entry, objectId, focused, onDone }: Props) {
  const { garden, plan, today } = useGarden();
  const photos = usePhotos(garden.id, entry?.photoIds ?? []);
  const save = useEdit(
    (fields: EntryFields) =>
      entry ? updateEntry(entry.id, fields) : createEntry(garden.id, fields),
    { announce: () => (entry ? 'Saved the entry' : 'Added to the journal'), ownErrors: true },
  );
  const draft = useDraft(
    {
      body: entry?.body ?? '',
      objectId: String((entry ? entry.objectId : objectId) ?? ''),
      plantingId: String(entry?.plantingId ?? ''),
      observedAt: entry?.observedAt ?? TODAY,
    },
    save.error,
  );
  const { texts, field, set } = draft;
  const plantings = findPatches(
    plan,
    (planting) => planting.objectId === parseId(texts.objectId),
  ).sort((a, b) => b.planting.plantedOn.localeCompare(a.planting.plantedOn));

  const textArea = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (focused) textArea.current?.focus();
  }, [focused]);
  // A new entry follows the bed that the page is filtered by.
  const followBed = useEffectEvent((id?: number) => {
    if (!entry) set({ objectId: String(id ?? ''), plantingId: '' });
  });
  useEffect(() => followBed(objectId), [objectId]);

  function attach(files: File[]) {
    photos.add(files);
    // With a photo the text may be empty. Setting the field again clears its error.
    set({ body: texts.body });
  }

  function submit() {
    if (photos.uploading || photos.failed || save.isPending) return;
    const fields = draft.read(({ optional, refuse }) => {
      if (!texts.body.trim() && photos.ids.length === 0) {
        refuse('body', 'Write something, or add a photo.');
      }
      return {
        body: texts.body.trim(),
        objectId: parseId(texts.objectId) ?? null,
        plantingId: parseId(texts.plantingId) ?? null,
        observedAt: optional('observedAt', recordDayReader(today)) ?? today,
        photoIds: photos.ids,
      };
    });
    if (!fields) return;
    save.mutate(entry ? draft.edited(fields) : fields, { onSuccess: ({ data }) => onDone(data) });
  }

  return (
    <Form
      aria-label={entry ? 'Edit entry' : 'New entry'}
      noValidate
      onSubmit={submit}
      {...useFileDrop(attach)}
    >
      <Field label={entry ? 'Entry' : 'What did you notice?'} error={draft.error('body')}>
        {(control) => (
          <textarea
            {...control}
            ref={textArea}
            rows={3}
            maxLength={NOTE_CHARS}
            readOnly={save.isPending}
            value={texts.body}
            onChange={(event) => set({ body: event.target.value })}
            onPaste={({ clipboardData }) => {
              if (!clipboardData.types.includes('text/plain')) attach([...clipboardData.files]);
            }}
            onKeyDown={({ key, ctrlKey, metaKey }) => {
              if (key === 'Enter' && (ctrlKey || metaKey)) submit();
            }}
          />
        )}
      </Field>
      <div className="entry-fields">
        <RecordDay {...field('observedAt')} />
        <Choice
          label="About"
          {...field('objectId')}
          onValue={(id) => set({ objectId: id, plantingId: '' })}
        >
          <BedOptions none="Whole garden" />
        </Choice>
        {plantings.length > 0 && (
          <Choice label="Planting" {...field('plantingId')}>
            <option value="">Whole bed</option>
            {plantings.map(({ planting, plant }) => (
              <option key={planting.id} value={planting.id}>
                {plant.name}, {formatDay(planting.plantedOn)}
              </option>
            ))}
          </Choice>
        )}
      </div>
      <Attachments {...photos} />
      <ErrorNotice error={draft.otherError} />
      <div className="row wrap end">
        <PhotoButtons onFiles={attach} />
        <span className="grow" />
        {entry && <Button onClick={() => onDone()}>Cancel</Button>}
        <Button
          type="submit"
          variant="primary"
          busy={save.isPending || photos.uploading}
          disabled={photos.failed}
        >
          {entry ? 'Save' : 'Add entry'}
        </Button>
      </div>
    </Form>
  );
}
