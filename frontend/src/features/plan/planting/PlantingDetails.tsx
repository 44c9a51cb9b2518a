// What the Details tab shows while one planting, or several, are selected.
import './planting.css';
import { ArrowLeft, Trash2 } from 'lucide-react';
import { NOTE_CHARS } from '../../../api/limits';
import type { PlantingUpdate } from '../../../api/types';
import { lastingKey } from '../../../model/edits/ids';
import { deletePatches, respace } from '../../../model/edits/patchEdits';
import { growsOn, type Patch } from '../../../model/plan/scene';
import type { Day } from '../../../model/time/dates';
import { usePlanner } from '../../../model/view/usePlanner';
import { useCommit } from '../../../model/writes/useCommit';
import { useFieldSave, useTextSave } from '../../../model/writes/useFieldSave';
import { Button } from '../../../ui/Button';
import { InlineField } from '../../../ui/InlineField';
import { counted } from '../../../ui/words';
import { PlantGlyph } from '../../plants/PlantGlyph';
import { PlantingYield } from '../../records/harvests/PlantingYield';
import { PlantingSeed } from '../../records/seeds/SeedFrom';
import { SowInSuccession } from '../../season/sowing/SowInSuccession';
import { Problems } from '../checks/Problems';
import { LengthField } from '../fields/measureFields';
import { PlantingRisks } from '../weather/lazyRisks';
import { CropPageLink } from './CropPageLink';
import { DayField } from './DayField';
import { LayOutAgain } from './LayOutAgain';
import { OverBadge } from './OverBadge';
import { PlantingStartField, PlantingStartText } from './PlantingStart';
import { describeStay, PatchList } from './Plantings';

type DayName = 'sownOn' | 'plantedOn' | 'removedOn';

function DeleteButton({ patches }: { patches: Patch[] }) {
  const { plan } = usePlanner();
  const commit = useCommit();
  return (
    <Button
      variant="danger"
      icon={Trash2}
      onClick={() => commit(deletePatches(patches, plan.plantings))}
    >
      Delete {patches.length === 1 ? 'planting' : counted(patches.length, 'planting')}
    </Button>
  );
}

export function SeveralPlantings({ patches }: { patches: Patch[] }) {
  const { canEdit } = usePlanner();
  return (
    <>
      <h2>{counted(patches.length, 'planting')}</h2>
      <PatchList label="Selected" patches={patches} />
      {canEdit && <DeleteButton patches={patches} />}
    </>
  );
}

export function PlantingDetails({ planting, plant }: Patch) {
  const { plan, date, canEdit, dispatch } = usePlanner();
  const bed = plan.objects.find(({ id }) => id === planting.objectId);
  return (
    <>
      <div className="row">
        <PlantGlyph plant={plant} />
        <div className="grow">
          <h2>{plant.name}</h2>
          <p className="muted small">
            {counted(planting.count, 'plant')} · {describeStay(planting)}
          </p>
          <OverBadge crop={planting} day={date} />
        </div>
      </div>
      <div className="row wrap">
        {bed && (
          <Button
            small
            icon={ArrowLeft}
            className="back-to-bed"
            onClick={() => dispatch({ type: 'select', ids: [bed.id] })}
          >
            <span className="truncate">{bed.name}</span>
          </Button>
        )}
        {!growsOn(planting, date) && (
          <Button small onClick={() => dispatch({ type: 'date', date: planting.plantedOn })}>
            Go to its first day
          </Button>
        )}
        <CropPageLink plant={plant} />
      </div>
      {plan.garden.weather && <PlantingRisks plantingId={planting.id} />}
      <Problems plantingId={planting.id} />
      <PlantingYield planting={planting} />
      {canEdit ? (
        <>
          <LayOutAgain planting={planting} plant={plant} />
          <PlantingFields planting={planting} plant={plant} />
          <SowInSuccession objectId={planting.objectId} after={planting} />
          <DeleteButton patches={[{ planting, plant }]} />
        </>
      ) : (
        <>
          <PlantingStartText planting={planting} plant={plant} />
          {planting.notes && <p className="notes">{planting.notes}</p>}
        </>
      )}
    </>
  );
}

function PlantingFields({ planting, plant }: Patch) {
  const { garden, plan } = usePlanner();
  const saveField = useFieldSave();
  const saveText = useTextSave();
  const save = (body: PlantingUpdate) =>
    saveField([{ op: 'updatePlanting', id: planting.id, body }]);
  const row = lastingKey('planting', planting.id);

  function saveDay(change: Partial<Record<DayName, Day | null>>) {
    const { sownOn, plantedOn, removedOn } = { ...planting, ...change };
    if (plantedOn === null) return 'A planting needs its first day.';
    if (removedOn !== null && removedOn <= plantedOn) {
      return 'It must be planted before it is cleared.';
    }
    if (sownOn !== null && sownOn > plantedOn) return 'It must be sown before it is planted.';
    return save(change as PlantingUpdate);
  }

  const dayProps = (field: DayName) => ({
    day: planting[field],
    onSave: (value: Day | null) => saveDay({ [field]: value }),
  });

  return (
    <section className="stack tight">
      <h3>Dates and spacing</h3>
      <PlantingStartField planting={planting} plant={plant} />
      <div className="pair">
        <DayField label="Planted on" {...dayProps('plantedOn')} />
        <DayField label="Cleared on" {...dayProps('removedOn')} />
        <DayField label="Sown indoors on" {...dayProps('sownOn')} />
        <LengthField
          label="Plants apart"
          measures="spacing"
          units={garden.units}
          cm={planting.spacingCm}
          keptAs={{ gardenId: garden.id, form: 'measure', row: `spacingCm/${row}` }}
          onSave={(cm, edit) => saveField(respace(planting, plan.plantings, cm), edit)}
        />
      </div>
      <PlantingSeed planting={planting} onSave={(seedLotId) => save({ seedLotId })} />
      <InlineField
        label="Notes"
        multiline
        maxLength={NOTE_CHARS}
        value={planting.notes}
        keptAs={{ gardenId: garden.id, form: 'plantingNotes', row }}
        onCommit={(notes, edit) =>
          saveText({ op: 'updatePlanting', id: planting.id, body: { notes } }, 'notes', edit)
        }
      />
    </section>
  );
}
