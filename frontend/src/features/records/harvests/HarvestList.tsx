// The harvests that match a filter, newest first, each with Edit and Delete.
import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import {
  deleteHarvest,
  type Harvest,
  type HarvestFilter,
  harvestsQuery,
} from '../../../api/harvests';
import { useGarden } from '../../../model/garden/useGarden';
import { formatYield } from '../../../model/measure/weights';
import { usePlants } from '../../../model/plants/usePlants';
import { formatDay } from '../../../model/time/dates';
import { useEdit } from '../../../model/writes/useEdit';
import { IconButton } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Loading } from '../../../ui/Loading';
import { ShowOlder } from '../../../ui/listControls';
import { ErrorNotice } from '../../../ui/Notice';
import { Glyph } from '../../plants/Glyph';
import { HarvestForm } from './HarvestForm';

export function HarvestList({ filter }: { filter: HarvestFilter }) {
  const { garden, plan, canEdit } = useGarden();
  const plants = usePlants(garden.id);
  const [editing, setEditing] = useState<Harvest | null>(null);
  const close = () => setEditing(null);
  const pages = useInfiniteQuery({
    ...harvestsQuery(garden.id, filter),
    placeholderData: keepPreviousData,
  });
  const remove = useEdit(({ id }: Harvest) => deleteHarvest(id), {
    announce: (_, { plantName }) => `Deleted the harvest of ${plantName}`,
  });
  const harvests = pages.data?.pages.flatMap(({ items }) => items) ?? [];
  const bedNames = new Map(plan.objects.map(({ id, name }) => [id, name]));

  return (
    <section className="stack tight">
      <h3>Every harvest</h3>
      {pages.isPending && <Loading label="Loading harvests" />}
      <ErrorNotice error={pages.error} onRetry={pages.refetch} />
      <ul
        className="card plain-list record-list"
        aria-label="Harvests"
        hidden={harvests.length === 0}
      >
        {harvests.map((harvest) => {
          const description = `${harvest.plantName} of ${formatDay(harvest.harvestedOn)}`;
          return (
            <li key={harvest.id} className="row harvest-row">
              <Glyph plant={plants.get(harvest.plantId)} />
              <div className="grow">
                <p className="harvest-what">
                  <strong>{harvest.plantName}</strong>{' '}
                  <span>{formatYield(harvest, garden.units)}</span>
                </p>
                <p className="record-meta">
                  <time dateTime={harvest.harvestedOn}>{formatDay(harvest.harvestedOn)}</time>
                  {harvest.objectId !== null && <span>{bedNames.get(harvest.objectId)}</span>}
                  {harvest.notes && <span className="record-text">{harvest.notes}</span>}
                </p>
              </div>
              {canEdit && (
                <div className="harvest-actions">
                  <IconButton
                    label={`Edit ${description}`}
                    icon={Pencil}
                    onClick={() => setEditing(harvest)}
                  />
                  <IconButton
                    label={`Delete ${description}`}
                    icon={Trash2}
                    busy={remove.isPending && remove.variables.id === harvest.id}
                    onClick={() => remove.mutate(harvest)}
                  />
                </div>
              )}
            </li>
          );
        })}
      </ul>
      <ShowOlder pages={pages} />
      {editing && canEdit && (
        <Dialog
          title="Edit harvest"
          description="It needs a weight, a count, or both."
          onClose={close}
        >
          <HarvestForm editing={{ harvest: editing, onDone: close }} />
        </Dialog>
      )}
    </section>
  );
}
