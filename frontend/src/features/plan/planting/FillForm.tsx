// The form that fills a bed, or a part of it, with one plant. As its options change, the plan
// shows faintly what they would plant.
import './planting.css';
import { Sprout } from 'lucide-react';
import { useRef, useState } from 'react';
import { errorMessage, hasCode } from '../../../api/errors';
import { PLANTS_IN_PLANTING } from '../../../api/limits';
import type { FillRequest, Plant } from '../../../api/types';
import {
  describeFill,
  layOutHere,
  plantAsLaidOut,
  plantingsSeenIn,
} from '../../../model/edits/fills';
import { temporaryId } from '../../../model/edits/ids';
import { lengthHelp, parseLength } from '../../../model/measure/lengths';
import { formatSpacing } from '../../../model/measure/spacings';
import { wholeNumber } from '../../../model/measure/wholeNumber';
import { LAYOUTS, type Layout, REGIONS, type Region } from '../../../model/plan/fillOptions';
import { noRoomAdvice } from '../../../model/plan/noRoom';
import { regionInBed } from '../../../model/plan/regions';
import type { PlacedObject } from '../../../model/plan/scene';
import type { Start } from '../../../model/plants/starts';
import { type Day, formatDay } from '../../../model/time/dates';
import { usePlanner } from '../../../model/view/usePlanner';
import { seedLotFor, startFor } from '../../../model/view/view';
import { useCommand } from '../../../model/writes/useCommand';
import { useCommit } from '../../../model/writes/useCommit';
import { Button } from '../../../ui/Button';
import { Checkbox, SelectField, TextField } from '../../../ui/Field';
import { Form } from '../../../ui/Form';
import { ErrorNotice, Notice } from '../../../ui/Notice';
import { RestoredDraft } from '../../../ui/RestoredDraft';
import { useKeptDraft } from '../../../ui/useKeptDraft';
import { counted } from '../../../ui/words';
import { StartField } from '../../season/sowing/StartField';
import { TooLateToRaise } from '../../season/sowing/TooLateToRaise';
import { useFillPreview } from './useFillPreview';

interface Props {
  bed: PlacedObject;
  plant: Plant;
  onPlanted: () => void;
}

export function FillForm({ bed: { object, patches }, plant, onPlanted }: Props) {
  const { garden, plan, date, view, dispatch } = usePlanner();
  const [region, setRegion] = useState<Region>('all');
  const [layout, setLayout] = useState<Layout>('auto');
  const [replace, setReplace] = useState(false);
  const warningList = useRef<HTMLDivElement>(null);
  const keptAs = { gardenId: garden.id, form: 'fill', row: `${plant.id}/${object.id}` };
  const draft = useKeptDraft(keptAs, { spacing: '', count: '', until: '' });
  const { spacing, count, until } = draft.values;

  const spacingCm = parseLength(spacing, garden.units, 'spacing') || undefined;
  const spacingError = spacing.trim() && !spacingCm ? lengthHelp(garden.units) : undefined;
  const mostPlants = wholeNumber(count, PLANTS_IN_PLANTING);
  const unreadable = Boolean(spacingError || mostPlants.error);
  const replaces = replace && patches.length > 0;
  const occupied = patches.length > 0 && !replaces;
  const request: FillRequest = {
    plantId: plant.id,
    region: regionInBed(region, object.rotationDeg),
    layout,
    date,
    spacingCm,
    count: mostPlants.value,
    until: until || undefined,
    start: startFor(view, plant),
    seedLotId: seedLotFor(view, plant),
    replaceOnly: replaces ? plantingsSeenIn(plan, object.id, date) : undefined,
  };

  const fill = { objectId: object.id, plant, request, replaces };

  const commit = useCommit();
  const save = useCommand<'fillBed'>({
    announce: (filled) => describeFill(filled.count, plant, object.name),
  });
  const { planting, warnings, warningDetails, error, isLaidOutHere, isCurrent } = useFillPreview(
    unreadable ? null : fill,
  );

  const chooseStart = (way: Start) =>
    dispatch({ type: 'toolOptions', options: { start: { plantId: plant.id, way } } });

  function startOn(way: Start, day: Day) {
    chooseStart(way);
    if (day !== date) dispatch({ type: 'date', date: day });
  }

  function submit() {
    const { onKept } = draft;
    if (!isLaidOutHere) {
      const expected = isCurrent && planting ? planting : layOutHere(plan, fill);
      const args = { ...fill, madeId: temporaryId(), expected };
      save.mutate({
        name: 'fillBed',
        args,
        summary: `Planted ${plant.name} in ${object.name}`,
        onKept,
      });
    } else if (planting) {
      const announced = describeFill(planting.count, plant, object.name);
      void commit({ ...plantAsLaidOut(fill, planting), announced }, { onKept });
    }
    onPlanted();
  }

  return (
    <Form onSubmit={submit}>
      <div className="pair">
        <SelectField label="Where" options={REGIONS} value={region} onValue={setRegion} />
        <SelectField label="Pattern" options={LAYOUTS} value={layout} onValue={setLayout} />
      </div>
      <StartField
        plant={plant}
        value={request.start ?? planting?.start ?? undefined}
        plantedOn={date}
        onValue={chooseStart}
      />
      {patches.length > 0 && (
        <Checkbox label="Replace what grows there" value={replace} onValue={setReplace} />
      )}
      <RestoredDraft draft={draft} />
      <details className="more-options">
        <summary>More options</summary>
        <div className="stack tight">
          <div className="pair">
            <TextField
              label="Spacing"
              placeholder={formatSpacing(plant.spacingCm, garden.units)}
              value={spacing}
              onValue={(spacing) => draft.set({ spacing })}
              error={spacingError}
            />
            <TextField
              label="At most"
              inputMode="numeric"
              placeholder="No limit"
              value={count}
              onValue={(count) => draft.set({ count })}
              error={mostPlants.error}
            />
          </div>
          <TextField
            label="Until"
            type="date"
            min={date}
            value={until}
            onValue={(until) => draft.set({ until })}
          />
        </div>
      </details>
      <div ref={warningList} className="stack tight fill-warnings" aria-live="polite">
        {warnings.map((warning, index) => (
          <Notice key={warning} tone="warning">
            {warning}
            <TooLateToRaise plant={plant} warning={warningDetails[index]} onChoose={startOn} />
          </Notice>
        ))}
      </div>
      {hasCode(error, 'no_room') ? (
        <div role="alert">
          <Notice tone="warning">
            {errorMessage(error)}{' '}
            {noRoomAdvice(plan, { objectId: object.id, date, until, occupied })}
          </Notice>
        </div>
      ) : (
        <ErrorNotice error={error} units={garden.units} />
      )}
      <div className="row fill-submit">
        <div className="grow">
          <p role="status">
            {planting && (
              <>
                <strong>{counted(planting.count, 'plant')}</strong> from {formatDay(date)}
              </>
            )}
            {!planting && !error && (
              <span className="muted">{unreadable ? 'Check “More options”.' : 'Counting…'}</span>
            )}
          </p>
          {/* The warnings may be scrolled out of sight while the button isn't. */}
          {warnings.length > 0 && (
            <button
              type="button"
              className="text-button small"
              onClick={() => warningList.current?.scrollIntoView({ block: 'nearest' })}
            >
              See {counted(warnings.length, 'warning')}
            </button>
          )}
        </div>
        <Button
          type="submit"
          variant="primary"
          icon={Sprout}
          disabled={unreadable || Boolean(error)}
        >
          {replaces ? 'Replant' : 'Plant'}
        </Button>
      </div>
    </Form>
  );
}
