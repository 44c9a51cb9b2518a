import { useMutation } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { queryKeys, refresh } from '../../api/cache';
import { fieldError } from '../../api/errors';
import { updateGarden } from '../../api/gardens';
import type { Garden, Units } from '../../api/types';
import { FOOT, lengthHelp, localUnits } from '../../model/measure/lengths';
import { localTimeZone } from '../../model/time/dates';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { SelectField, TextField } from '../../ui/Field';
import { Form } from '../../ui/Form';
import { ErrorNotice } from '../../ui/Notice';
import { Question } from '../../ui/Question';
import { draftLocation, readLocation } from './coordinates';
import { CLIMATE_FIELDS, frostDoubt } from './frostDoubt';
import { changedValues, type GardenValues, inUnits, shownLength, typedLength } from './gardenForm';
import { LocationFields } from './LocationFields';
import { MonthDayField } from './MonthDayField';

const UNITS: Record<Units, string> = { metric: 'Metres', imperial: 'Feet and inches' };

function blankGarden(): GardenValues {
  const units = localUnits();
  const [widthCm, heightCm] = units === 'metric' ? [1000, 800] : [30 * FOOT, 24 * FOOT];
  return {
    name: '',
    units,
    widthCm,
    heightCm,
    timeZone: localTimeZone(),
    lastFrost: null,
    firstFrost: null,
    latitude: null,
    longitude: null,
  };
}

function timeZones(current: string): Record<string, string> {
  const zones = new Set([...Intl.supportedValuesOf('timeZone'), 'UTC', current]);
  return Object.fromEntries([...zones].sort().map((zone) => [zone, zone.replaceAll('_', ' ')]));
}

interface Props {
  garden?: Garden;
  save: (values: GardenValues) => Promise<unknown>;
  onClose: () => void;
}

export function GardenDialog({ garden, save, onClose }: Props) {
  const [start] = useState(() => garden ?? blankGarden());
  const [name, setName] = useState(start.name);
  const [units, setUnits] = useState(start.units);
  const [width, setWidth] = useState(shownLength(start.widthCm, units));
  const [height, setHeight] = useState(shownLength(start.heightCm, units));
  const [timeZone, setTimeZone] = useState(start.timeZone);
  const [lastFrost, setLastFrost] = useState(start.lastFrost);
  const [firstFrost, setFirstFrost] = useState(start.firstFrost);
  const [place, setPlace] = useState(draftLocation(start));
  const { location, errors } = readLocation(place, start);
  const [submitted, setSubmitted] = useState(false);
  const zones = useMemo(() => timeZones(start.timeZone), [start]);
  const saving = useMutation({ mutationFn: save, onSuccess: onClose });
  const [asked, setAsked] = useState<string>();

  const values: GardenValues | null =
    width.cm === null || height.cm === null || !location
      ? null
      : {
          name,
          units,
          widthCm: width.cm,
          heightCm: height.cm,
          timeZone,
          lastFrost,
          firstFrost,
          ...location,
        };
  const frostsOnOneDay = lastFrost !== null && lastFrost === firstFrost;
  // Dates that were saved before aren't questioned again when the garden is only renamed.
  const climateChanged = values && CLIMATE_FIELDS.some((field) => values[field] !== start[field]);
  const doubt = climateChanged && !frostsOnOneDay ? frostDoubt(values, localTimeZone()) : null;
  const asking = values && doubt && doubt.question === asked;

  function submit() {
    setSubmitted(true);
    if (!values || frostsOnOneDay) return;
    if (doubt) setAsked(doubt.question);
    else saveNow(values);
  }

  function saveNow(answered: GardenValues) {
    setAsked(undefined);
    saving.mutate(answered);
  }

  function saveSwapped(typed: GardenValues) {
    setLastFrost(firstFrost);
    setFirstFrost(lastFrost);
    saveNow({ ...typed, lastFrost: firstFrost, firstFrost: lastFrost });
  }

  function switchUnits(next: Units) {
    setUnits(next);
    setWidth(inUnits(width, next));
    setHeight(inUnits(height, next));
  }

  const refused = (field: string) => fieldError(saving.error, field);
  const lengthError = (cm: number | null, field: string) =>
    submitted && cm === null ? lengthHelp(units) : refused(field);

  return (
    <Dialog
      title={garden ? 'Edit garden' : 'New garden'}
      description="A rough size is fine: you can change all of this later."
      onClose={onClose}
    >
      <Form onSubmit={submit}>
        <TextField
          label="Name"
          required
          maxLength={200}
          value={name}
          onValue={setName}
          error={refused('name')}
        />
        <div className="pair">
          <TextField
            label="Width"
            hint="West to east"
            value={width.text}
            onValue={(text) => setWidth(typedLength(text, units))}
            error={lengthError(width.cm, 'widthCm')}
          />
          <TextField
            label="Length"
            hint="North to south"
            value={height.text}
            onValue={(text) => setHeight(typedLength(text, units))}
            error={lengthError(height.cm, 'heightCm')}
          />
          <SelectField label="Units" options={UNITS} value={units} onValue={switchUnits} />
          <SelectField label="Time zone" options={zones} value={timeZone} onValue={setTimeZone} />
          <MonthDayField label="Last spring frost" value={lastFrost} onValue={setLastFrost} />
          <MonthDayField label="First autumn frost" value={firstFrost} onValue={setFirstFrost} />
        </div>
        {submitted && frostsOnOneDay ? (
          <p className="field-error" role="alert">
            The last frost and the first can’t be on the same day. If you get no frost, leave both
            unset.
          </p>
        ) : (
          <p className="muted small">
            With frost dates, Pansy knows when to sow, and warns of planting out of season.
          </p>
        )}
        <LocationFields
          value={place}
          onValue={setPlace}
          errorAt={(axis) => (submitted && errors[axis]) || refused(axis)}
        />
        {!['name', 'widthCm', 'heightCm', 'latitude', 'longitude'].some(refused) && (
          <ErrorNotice error={saving.error} />
        )}
        {asking && (
          <Question text={doubt.question}>
            {doubt.swappable && (
              <Button small variant="primary" onClick={() => saveSwapped(values)}>
                Swap them and save
              </Button>
            )}
            <Button small onClick={() => saveNow(values)}>
              Save them as they are
            </Button>
          </Question>
        )}
        <div className="row end">
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" busy={saving.isPending}>
            {garden ? 'Save' : 'Create garden'}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}

export function EditGardenDialog({ garden, onClose }: { garden: Garden; onClose: () => void }) {
  const [opened] = useState(garden);
  async function save(values: GardenValues) {
    await updateGarden(garden.id, changedValues(opened, values));
    await Promise.all([refresh(queryKeys.gardens), refresh(queryKeys.garden(garden.id))]);
  }
  return <GardenDialog garden={opened} save={save} onClose={onClose} />;
}
