// Form fields for choosing a plant or a place in the open garden. Their value is an id, or null.
import type { GardenObject } from '../../../api/types';
import { useGarden } from '../../../model/garden/useGarden';
import { Field } from '../../../ui/Field';
import { PlantField } from '../../plants/PlantField';

interface IdFieldProps {
  value: number | null;
  onValue: (id: number | null) => void;
  error?: string;
}

export function GardenPlantField({ value, onValue, error }: IdFieldProps) {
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

interface PlaceProps extends IdFieldProps {
  label: string;
  places: GardenObject[];
  /** What to call the choice of no place. */
  none: string;
}

export function PlaceField({ label, places, none, value, onValue, error }: PlaceProps) {
  const byName = places.toSorted((a, b) => a.name.localeCompare(b.name));
  return (
    <Field label={label} error={error}>
      {(control) => (
        <select
          {...control}
          value={value ?? ''}
          onChange={(event) => onValue(Number(event.target.value) || null)}
        >
          <option value="">{none}</option>
          {byName.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
