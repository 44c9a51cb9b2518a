import { Shovel, Sprout, Trash2 } from 'lucide-react';
import { clearObject, deletePlanting } from '../../api/plantings';
import type { Planting } from '../../api/types';
import { Button, IconButton } from '../../ui/Button';
import { Menu, MenuItem } from '../../ui/Menu';
import { counted } from '../../ui/words';
import { formatDay } from '../calendar/dates';
import { usePlanner } from '../planner/context';
import { type Patch, type PlacedObject, patchesOf } from '../planner/scene';
import { useEdit } from '../planner/useEdit';
import { REGIONS, type Region } from './options';
import { PlantGlyph } from './PlantGlyph';

/** What grows in a bed on the day shown, and what is planned for later. */
export function Plantings({ object, patches }: PlacedObject) {
  const { plan, date, canEdit, dispatch } = usePlanner();
  const later = patchesOf(plan, (p) => p.objectId === object.id && p.plantedOn > date);
  const clear = useEdit((region: Region) => clearObject(object.id, { date, region }), {
    announce: ({ count }) =>
      count === 0
        ? 'Nothing grows there on this day'
        : `Cleared ${counted(count, 'plant')} from ${object.name}`,
  });

  return (
    <>
      <section className="stack tight">
        <h3>Growing on {formatDay(date)}</h3>
        {patches.length === 0 ? (
          <p className="muted">Nothing on this day.</p>
        ) : (
          <PatchList label="Growing" patches={patches} />
        )}
        {canEdit && (
          <div className="row">
            <Button
              variant="primary"
              icon={Sprout}
              onClick={() => dispatch({ type: 'tab', tab: 'plants' })}
            >
              Choose a plant
            </Button>
            {patches.length > 0 && (
              <Menu
                trigger={
                  <Button icon={Shovel} busy={clear.isPending}>
                    Clear
                  </Button>
                }
              >
                {Object.entries(REGIONS).map(([region, label]) => (
                  <MenuItem key={region} onSelect={() => clear.mutate(region as Region)}>
                    {label}
                  </MenuItem>
                ))}
              </Menu>
            )}
          </div>
        )}
      </section>
      {later.length > 0 && (
        <section className="stack tight">
          <h3>Later</h3>
          <PatchList label="Later" patches={later} />
        </section>
      )}
    </>
  );
}

function span({ plantedOn, removedOn, expectedEndOn }: Planting): string {
  if (removedOn) return `${formatDay(plantedOn)} to ${formatDay(removedOn)}`;
  if (expectedEndOn) return `${formatDay(plantedOn)} to about ${formatDay(expectedEndOn)}`;
  return `From ${formatDay(plantedOn)}`;
}

function PatchList({ label, patches }: { label: string; patches: Patch[] }) {
  const { canEdit } = usePlanner();
  const remove = useEdit((patch: Patch) => deletePlanting(patch.planting.id), {
    announce: (_, { plant }) => `Deleted the ${plant.name} planting`,
  });
  return (
    <ul className="plain-list stack tight" aria-label={label}>
      {patches.map(({ planting, plant }) => (
        <li key={planting.id} className="row">
          <PlantGlyph plant={plant} />
          <div className="grow">
            <p>
              <strong>{plant.name}</strong> · {counted(planting.count, 'plant')}
            </p>
            <p className="muted small">{span(planting)}</p>
          </div>
          {canEdit && (
            <IconButton
              label={`Delete the ${plant.name} planting`}
              icon={Trash2}
              disabled={remove.isPending}
              onClick={() => remove.mutate({ planting, plant })}
            />
          )}
        </li>
      ))}
    </ul>
  );
}
