import './plantField.css';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type KeyboardEvent, useEffect, useId, useState } from 'react';
import { errorMessage } from '../../api/errors';
import { catalogQuery } from '../../api/plants';
import type { Plant } from '../../api/types';
import { Field } from '../../ui/Field';
import { useDebounced } from '../../ui/hooks';
import { PlantGlyph } from '../planting/PlantGlyph';
import { usePlants } from './usePlants';

const SHOWN = 6;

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
    if (found.length === 0) return;
    if (step === 0) pick(found[active]);
    else setActive((active + step + found.length) % found.length);
  }

  const nothing = settled ? 'No plant by that name. Add it on the Plants page.' : 'Searching…';
  return (
    <Field {...labelled}>
      {(control) => (
        <div className="plant-field">
          <input
            {...control}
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
            onBlur={() => pick(found[active])}
          />
          <div className="menu plant-matches" hidden={!open}>
            <div id={listId} role="listbox" aria-label="Matches" hidden={found.length === 0}>
              {found.map((plant, index) => (
                <div
                  key={plant.id}
                  id={`${listId}-${index}`}
                  role="option"
                  tabIndex={-1}
                  className="menu-item"
                  aria-selected={index === active}
                  onMouseDown={(event) => {
                    event.preventDefault();
                    pick(plant);
                  }}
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
