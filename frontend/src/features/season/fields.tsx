import type { GardenObject } from '../../api/types';
import { Field } from '../../ui/Field';
import { isMine, type StockedPlant } from './useStock';

interface Choice {
  value: number | null;
  onValue: (id: number | null) => void;
  error?: string;
}

const options = (things: { id: number; name: string }[]) =>
  things.map(({ id, name }) => (
    <option key={id} value={id}>
      {name}
    </option>
  ));

const chosen = ({ value, onValue }: Choice) => ({
  value: value ?? '',
  onChange: (event: { target: { value: string } }) => onValue(Number(event.target.value) || null),
});

/** `plants` is undefined while they load. */
export function PlantField({ plants, ...choice }: Choice & { plants: StockedPlant[] | undefined }) {
  const mine = plants?.filter(isMine) ?? [];
  return (
    <Field label="Plant" error={choice.error}>
      {(control) => (
        <select {...control} {...chosen(choice)} required>
          <option value="">{plants ? 'Choose a plant' : 'Loading plants…'}</option>
          {mine.length > 0 && <optgroup label="Yours">{options(mine)}</optgroup>}
          <optgroup label={mine.length > 0 ? 'Other plants' : 'All plants'}>
            {options(plants?.filter((plant) => !isMine(plant)) ?? [])}
          </optgroup>
        </select>
      )}
    </Field>
  );
}

interface PlaceProps extends Choice {
  label: string;
  places: GardenObject[];
  /** What to call the choice of no place. */
  none: string;
}

export function PlaceField({ label, places, none, ...choice }: PlaceProps) {
  return (
    <Field label={label} error={choice.error}>
      {(control) => (
        <select {...control} {...chosen(choice)}>
          <option value="">{none}</option>
          {options(places.toSorted((a, b) => a.name.localeCompare(b.name)))}
        </select>
      )}
    </Field>
  );
}
