import type { GardenObject } from '../../../api/types';
import { useGarden } from '../../../model/garden/useGarden';
import { Field } from '../../../ui/Field';
import { PlantField } from '../../plants/PlantField';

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

export function GardenPlantField({ value, onValue, error }: Choice) {
  const { garden } = useGarden();
  return (
    <PlantField
      label="Plant"
      gardenId={garden.id}
      error={error}
      value={String(value ?? '')}
      onValue={(id) => onValue(Number(id) || null)}
    />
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
