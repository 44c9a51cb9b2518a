import './season.css';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { useState } from 'react';
import { type RankedBed, rankingQuery } from '../../../api/season';
import { planLink } from '../../../model/addresses/planLink';
import { useGarden } from '../../../model/garden/useGarden';
import { wholeNumber } from '../../../model/measure/wholeNumber';
import { useStock } from '../../../model/season/useStock';
import { isPlausibleDay } from '../../../model/time/dates';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { TextField } from '../../../ui/Field';
import { Loading } from '../../../ui/Loading';
import { ErrorNotice } from '../../../ui/Notice';
import { GardenPlantField } from './fields';
import { Reason } from './Reason';
import { usePlantIn } from './usePlantIn';

const AT_FIRST = 4;

interface Props {
  plantId?: number;
  /** By default, the next day that is in season. */
  date?: string;
  onClose: () => void;
}

export function WhereDialog({ onClose, ...given }: Props) {
  const { garden, canEdit } = useGarden();
  const stock = useStock();
  const [plantId, setPlantId] = useState(given.plantId ?? null);
  const [typedDate, setTypedDate] = useState(given.date);
  const [most, setMost] = useState('');
  const [all, setAll] = useState(false);
  const plant = stock.plants?.find(({ id }) => id === plantId);
  const asked = plantId !== null && (typedDate === undefined || isPlausibleDay(typedDate));
  const ranking = useQuery({
    ...rankingQuery(garden.id, { plantId: plantId ?? 0, date: typedDate }),
    enabled: asked,
  });
  const fill = usePlantIn({ ownErrors: true, onPlanted: onClose });
  const { date, beds = [] } = ranking.data ?? {};
  const count = wholeNumber(most, 50_000);

  function plantIn(bed: RankedBed) {
    if (!plant) return;
    const request = { plantId: plant.id, date, count: count.value, seedLotId: plant.seedLotId };
    fill.mutate({ bed, plantName: plant.name, request });
  }

  return (
    <Dialog
      title="Where should it go?"
      description="Your beds, best first, by their room, their sun and what grew there before."
      onClose={onClose}
    >
      <GardenPlantField value={plantId} onValue={setPlantId} />
      <ErrorNotice error={stock.error} onRetry={stock.retry} />
      {plantId !== null && (
        <div className="pair">
          <TextField
            label="In the ground on"
            type="date"
            value={typedDate ?? date ?? ''}
            onValue={setTypedDate}
          />
          {canEdit && (
            <TextField
              label="How many"
              inputMode="numeric"
              placeholder="As many as fit"
              value={most}
              onValue={setMost}
              error={count.error}
            />
          )}
        </div>
      )}
      {ranking.isLoading && <Loading label="Weighing up the beds" />}
      <ErrorNotice error={ranking.error ?? fill.error} />
      {ranking.data?.beds.length === 0 && (
        <p className="muted">There are no beds on that day. Add one on the plan.</p>
      )}
      {beds.length > 0 && (
        <ol className="plain-list stack tight" aria-label="Beds, best first">
          {(all ? beds : beds.slice(0, AT_FIRST)).map((bed, index) => {
            const best = index === 0 && bed.suitable;
            return (
              <li key={bed.objectId} className={best ? 'ranked-bed best' : 'ranked-bed'}>
                <div className="row">
                  <Link
                    className="truncate"
                    {...planLink(garden.id, { objectId: bed.objectId, date })}
                    onClick={onClose}
                  >
                    <strong>{bed.objectName}</strong>
                  </Link>
                  {best && <span className="badge tone-info">Best</span>}
                  <span className="grow" />
                  {canEdit && bed.room > 0 && (
                    <Button
                      small
                      variant={best ? 'primary' : 'plain'}
                      aria-label={`Plant here: ${bed.objectName}`}
                      busy={fill.isPending && fill.variables.bed === bed}
                      disabled={fill.isPending || Boolean(count.error)}
                      onClick={() => plantIn(bed)}
                    >
                      Plant here
                    </Button>
                  )}
                </div>
                {bed.reasons.map((reason) => (
                  <Reason key={reason.text} {...reason} />
                ))}
              </li>
            );
          })}
        </ol>
      )}
      {!all && beds.length > AT_FIRST && (
        <Button onClick={() => setAll(true)}>Show all {beds.length} beds</Button>
      )}
      {beds.length > 0 && garden.latitude === null && (
        <p className="muted small">Give the garden a location, and sun and shade count too.</p>
      )}
    </Dialog>
  );
}
