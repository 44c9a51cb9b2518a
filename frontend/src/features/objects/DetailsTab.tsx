import { Trash2 } from 'lucide-react';
import { Button } from '../../ui/Button';
import { counted } from '../../ui/words';
import { formatDay } from '../calendar/dates';
import { formatSize } from '../measure/lengths';
import { usePlanner } from '../planner/context';
import { type PlacedObject, takesPlants } from '../planner/scene';
import { Plantings } from '../planting/Plantings';
import { ObjectFields } from './ObjectFields';
import { Problems } from './Problems';
import { KINDS } from './presets';
import { useDeleteObject } from './useDeleteObject';

export function DetailsTab() {
  const [selected] = usePlanner().selection;
  return (
    <div className="tab-body stack">
      {selected ? <ObjectDetails key={selected.object.id} {...selected} /> : <GardenDetails />}
    </div>
  );
}

function GardenDetails() {
  const { garden, scene, date } = usePlanner();
  const plants = scene
    .flatMap(({ patches }) => patches)
    .reduce((sum, { planting }) => sum + planting.count, 0);
  return (
    <>
      <div>
        <h2>{garden.name}</h2>
        <p className="muted">
          {formatSize(garden, garden.units)} · {counted(plants, 'plant')} on {formatDay(date)}
        </p>
      </div>
      <p>Select something on the plan to see its size and what grows there.</p>
      <Problems />
    </>
  );
}

function ObjectDetails({ object, patches }: PlacedObject) {
  const { garden, canEdit } = usePlanner();
  const remove = useDeleteObject();
  return (
    <>
      <div>
        <h2>{object.name}</h2>
        <p className="muted">
          {KINDS[object.kind].label} · {formatSize(object, garden.units)}
        </p>
      </div>
      {takesPlants(object) && <Plantings object={object} patches={patches} />}
      <Problems objectId={object.id} />
      {canEdit ? (
        <>
          <ObjectFields object={object} />
          <Button
            variant="danger"
            icon={Trash2}
            busy={remove.isPending}
            onClick={() => remove.mutate(object)}
          >
            Delete {KINDS[object.kind].label.toLowerCase()}
          </Button>
        </>
      ) : (
        object.notes && <p className="notes">{object.notes}</p>
      )}
    </>
  );
}
