import './plantField.css';
import { keepPreviousData, useQuery, useQueryClient } from '@tanstack/react-query';
import { type KeyboardEvent, useEffect, useId, useRef, useState } from 'react';
import { errorMessage } from '../../api/errors';
import { catalogQuery } from '../../api/plants';
import type { Plant } from '../../api/types';
import { usePlants } from '../../model/plants/usePlants';
import { Field } from '../../ui/Field';
import { useDebounced } from '../../ui/hooks';
import { PlantGlyph } from './PlantGlyph';

const SHOWN = 30;

interface Props {
  label: string;
  hint?: string;
  error?: string;
  gardenId?: number;
  /** A plant's id, or empty. */
  value: string;
  /** Its name, for a plant that the catalog may no longer list. */
  name?: string;
  onValue: (id: string, plant?: Plant) => void;
}

/** Chooses a plant by typing some of its name. */
export function PlantField({ value, name, onValue, gardenId, ...labelled }: Props) {
  const listId = useId();
  const queries = useQueryClient();
  const input = useRef<HTMLInputElement>(null);
  const chosen = usePlants(gardenId).get(Number(value));
  const [typed, setTyped] = useState<string | null>(null);
  const [active, setActive] = useState(0);
  const wanted = typed?.trim() ?? '';
  const query = useDebounced(wanted, 120);
  const search = useQuery({ ...catalogQuery(query, gardenId), placeholderData: keepPreviousData });
  const settled = query === wanted && !search.isPlaceholderData && !search.isPending;
  const open = wanted !== '' && !value;
  const found = (open && settled && search.data?.slice(0, SHOWN)) || [];

  function pick(plant: Plant | undefined) {
    if (plant) onValue(String(plant.id), plant);
    setTyped(null);
  }

  /** Enter or Tab may come before the matches do. */
  async function accept() {
    if (!open || settled) return pick(found[active]);
    const matches = await queries.fetchQuery(catalogQuery(wanted, gardenId)).catch(() => []);
    if (input.current?.value.trim() === wanted) pick(matches[0]);
  }

  useEffect(() => {
    if (!open) return;
    // Ahead of a dialog's own listener, so that Escape closes only the list.
    const close = (event: globalThis.KeyboardEvent) => {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      setTyped(null);
    };
    addEventListener('keydown', close, true);
    return () => removeEventListener('keydown', close, true);
  }, [open]);

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
    if (!open || step === undefined || event.nativeEvent.isComposing) return;
    event.preventDefault();
    if (step === 0) return void accept();
    const next = (active + step + found.length) % found.length || 0;
    setActive(next);
    document.getElementById(`${listId}-${next}`)?.scrollIntoView({ block: 'nearest' });
  }

  const nothing = settled ? 'No plant by that name. Add it on the Plants page.' : 'Searching…';
  return (
    <Field {...labelled}>
      {(control) => (
        <div className="plant-field">
          <input
            {...control}
            ref={input}
            role="combobox"
            aria-autocomplete="list"
            aria-expanded={found.length > 0}
            aria-controls={listId}
            aria-activedescendant={found[active] && `${listId}-${active}`}
            autoComplete="off"
            placeholder="Search plants"
            maxLength={200}
            value={value ? (chosen?.name ?? name ?? '') : (typed ?? '')}
            onChange={(event) => {
              setTyped(event.target.value);
              setActive(0);
              onValue('');
            }}
            onKeyDown={onKeyDown}
            onBlur={accept}
          />
          <div className="menu plant-matches" hidden={!open}>
            <div
              id={listId}
              role="listbox"
              aria-label="Matches"
              tabIndex={-1}
              onMouseDown={(event) => event.preventDefault()}
              hidden={found.length === 0}
            >
              {found.map((plant, index) => (
                <div
                  key={plant.id}
                  id={`${listId}-${index}`}
                  role="option"
                  tabIndex={-1}
                  className="menu-item"
                  aria-selected={index === active}
                  onMouseDown={() => pick(plant)}
                >
                  <PlantGlyph plant={plant} />
                  <span className="truncate">{plant.name}</span>
                </div>
              ))}
            </div>
            {found.length === 0 && (
              <p role="status" className="muted small">
                {search.error ? errorMessage(search.error) : nothing}
              </p>
            )}
          </div>
        </div>
      )}
    </Field>
  );
}
