import type { FullGarden } from '../../../api/types';
import { useGarden } from '../../../model/garden/useGarden';
import { takesPlants } from '../../../model/plan/scene';
import { compareNames } from '../../../ui/words';

/** Beds first, then trees, paths and buildings, and last whatever has been taken out. */
function placesOf({ objects, today }: FullGarden) {
  return objects
    .map((object) => {
      const gone = object.removedOn !== null && object.removedOn <= today;
      const rank = gone ? 2 : takesPlants(object) ? 0 : 1;
      return { object, rank, label: gone ? `${object.name} (taken out)` : object.name };
    })
    .sort((a, b) => a.rank - b.rank || compareNames(a.label, b.label));
}

/** The options of a `Choice` among the open garden's beds. `none` names the empty one. */
export function BedOptions({ none, cropping }: { none: string; cropping?: boolean }) {
  const places = placesOf(useGarden().plan).filter(
    ({ object }) => !cropping || object.kind !== 'path',
  );
  return (
    <>
      <option value="">{none}</option>
      {places.map(({ object, label }) => (
        <option key={object.id} value={object.id}>
          {label}
        </option>
      ))}
    </>
  );
}
