// The form for a garden's settings: its place, name, units, size, time zone, climate and forecast.
// It serves both a new garden and an existing one.

import './climate.css';
import { useMutation } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import type { Town } from '../../api/climate';
import { fieldError } from '../../api/errors';
import { NAME_CHARS } from '../../api/limits';
import type { Garden, Units } from '../../api/types';
import type { EditPlanArgs } from '../../model/commands/editPlan';
import { textsBefore } from '../../model/commands/texts';
import { temporaryId } from '../../model/edits/ids';
import { lengthHelp, localUnits } from '../../model/measure/lengths';
import { localTimeZone } from '../../model/time/dates';
import { announceSent } from '../../model/writes/announceSent';
import { send } from '../../model/writes/send';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { SelectField, TextField } from '../../ui/Field';
import { Form } from '../../ui/Form';
import { useIsMounted } from '../../ui/hooks';
import { ErrorNotice } from '../../ui/Notice';
import { Question } from '../../ui/Question';
import { RestoredDraft } from '../../ui/RestoredDraft';
import { useKeptDraft } from '../../ui/useKeptDraft';
import { ClimateFields } from './ClimateFields';
import { FrostFields } from './FrostFields';
import { CLIMATE_FIELDS, frostDoubt } from './frostDoubt';
import { blankGarden, fieldsFor, fieldsInUnits, readFields } from './gardenDraft';
import { changedValues, type GardenValues, typedLength } from './gardenForm';
import { type Leftovers, leftovers } from './leftovers';
import { PlacePicker } from './PlacePicker';
import { usualUnits } from './places';
import { type FirstPage, useNewGarden } from './useNewGarden';
import { WeatherField } from './WeatherField';

const UNITS: Record<Units, string> = { metric: 'Metres', imperial: 'Feet and inches' };
const FIELDS_THAT_SHOW_ERRORS = [
  'name',
  'widthCm',
  'heightCm',
  'latitude',
  'longitude',
  'altitudeM',
];
const FROSTS_ON_ONE_DAY =
  'The last frost and the first can’t be on the same day. If you get no frost, leave both unset.';

function timeZoneOptions(current: string): Record<string, string> {
  const zones = new Set([...Intl.supportedValuesOf('timeZone'), 'UTC', current]);
  return Object.fromEntries([...zones].sort().map((zone) => [zone, zone.replaceAll('_', ' ')]));
}

interface Submission {
  values: GardenValues;
  /** The settings as they were when the user began to change them. */
  before: GardenValues;
  onKept: (safe?: Promise<void>) => void;
}

interface Props {
  /** The garden to edit. Without one, the form makes a new garden. */
  garden?: Garden;
  /** Starts with the focus on the garden's town. */
  asksForPlace?: boolean;
  save: (submission: Submission) => Promise<unknown>;
  onClose: () => void;
}

function GardenDialog({ garden, asksForPlace, save, onClose }: Props) {
  const [initial] = useState(() => garden ?? blankGarden(localUnits(), localTimeZone()));
  const saving = useMutation({ mutationFn: save, onSuccess: onClose });
  const keptAs = { gardenId: garden?.id ?? null, form: 'garden' };
  const draft = useKeptDraft(keptAs, fieldsFor(initial), saving.error);
  const fields = draft.values;
  const { name, units, width, height, timeZone, lastFrost, firstFrost } = fields;
  const reading = readFields(fields, initial);
  const { values } = reading;
  const [submitted, setSubmitted] = useState(false);
  const zones = useMemo(() => timeZoneOptions(timeZone), [timeZone]);
  const [askedQuestion, setAskedQuestion] = useState<string>();

  // Dates that were saved before aren't questioned again when the garden is only renamed.
  const climateChanged = values && CLIMATE_FIELDS.some((field) => values[field] !== initial[field]);
  const doubt = climateChanged ? frostDoubt(values, localTimeZone()) : null;
  const leftBehind = values && leftovers(initial, values);

  // A question is raised on submitting, and goes away when the user changes what it is about.
  function submit() {
    setSubmitted(true);
    if (leftBehind) setAskedQuestion(leftBehind.question);
    else saveUnlessInDoubt();
  }

  function saveUnlessInDoubt() {
    if (doubt) setAskedQuestion(doubt.question);
    else if (values) saveNow(values);
  }

  function saveNow(answered: GardenValues) {
    setAskedQuestion(undefined);
    const { startedFrom, onKept } = draft;
    const before = {
      ...initial,
      name: startedFrom.name,
      // A change of units rewrites the lengths' texts, which is no edit to the lengths.
      widthCm: startedFrom.width.cm ?? initial.widthCm,
      heightCm: startedFrom.height.cm ?? initial.heightCm,
      // The server gives a garden that moves its new town's altitude, unless it is sent another.
      altitudeM: reading.isMoved ? null : initial.altitudeM,
    };
    saving.mutate({ values: answered, before, onKept });
  }

  function saveSwapped(typed: GardenValues) {
    draft.set({ lastFrost: firstFrost, firstFrost: lastFrost });
    saveNow({ ...typed, lastFrost: firstFrost, firstFrost: lastFrost });
  }

  const saveWithout = (typed: GardenValues, { cleared }: Leftovers) =>
    saveNow({ ...typed, ...cleared });

  function followTown(town: Town | null) {
    draft.set({ timeZone: town?.timeZone ?? initial.timeZone });
    if (garden || fields.hasChosenUnits) return;
    const suggested = town ? usualUnits(town) : initial.units;
    if (suggested !== units) draft.set(fieldsInUnits(fields, suggested, true));
  }

  function cancel() {
    draft.discard();
    onClose();
  }

  // An edit is sent in a batch, whose refusals name a field by its place there.
  const serverError = (field: string) =>
    fieldError(saving.error, garden ? `operations[0].body.${field}` : field, units);
  const lengthError = (cm: number | null, field: string) =>
    submitted && cm === null ? lengthHelp(units) : serverError(field);
  const frostError = submitted && reading.hasFrostsOnOneDay ? FROSTS_ON_ONE_DAY : undefined;

  const placePicker = (
    <PlacePicker
      label="Where do you garden?"
      hint={
        garden
          ? 'For sowing times and sun. It is never public.'
          : 'For sowing times and sun. You can skip it.'
      }
      autoFocus={asksForPlace}
      value={fields.place}
      onValue={(place) => draft.set({ place })}
      onTown={followTown}
      errorAt={(axis) => (submitted && reading.locationErrors[axis]) || serverError(axis)}
    />
  );

  return (
    <Dialog
      title={garden ? 'Edit garden' : 'New garden'}
      description="A rough size is fine: you can change all of this later."
      onClose={onClose}
    >
      <Form onSubmit={submit}>
        {!garden && placePicker}
        <TextField
          label="Name"
          required
          maxLength={NAME_CHARS}
          value={name}
          onValue={(value) => draft.set({ name: value })}
          error={serverError('name')}
        />
        <div className="pair">
          <SelectField
            label="Units"
            options={UNITS}
            value={units}
            onValue={(next) =>
              draft.set({ ...fieldsInUnits(fields, next, !garden), hasChosenUnits: !garden })
            }
          />
          <SelectField
            label="Time zone"
            options={zones}
            value={timeZone}
            onValue={(value) => draft.set({ timeZone: value })}
          />
          <TextField
            label="Width"
            hint="West to east"
            value={width.text}
            onValue={(text) => draft.set({ width: typedLength(text, units) })}
            error={lengthError(width.cm, 'widthCm')}
          />
          <TextField
            label="Length"
            hint="North to south"
            value={height.text}
            onValue={(text) => draft.set({ height: typedLength(text, units) })}
            error={lengthError(height.cm, 'heightCm')}
          />
        </div>
        {garden ? (
          <div className="stack settings-section">
            <h3>Place and climate</h3>
            {placePicker}
            <ClimateFields
              garden={garden}
              fields={fields}
              reading={reading}
              set={draft.set}
              showsFaults={submitted}
              altitudeRefusal={serverError('altitudeM')}
              frostError={frostError}
            />
          </div>
        ) : (
          // A place gives the frosts, so they are asked for only without one.
          (!reading.hasPlace || lastFrost || firstFrost) && (
            <FrostFields
              value={fields}
              onValue={draft.set}
              hasPlace={reading.hasPlace}
              estimate={undefined}
              error={frostError}
            />
          )
        )}
        {garden && (
          <WeatherField
            value={fields.weather}
            onValue={(weather) => draft.set({ weather })}
            isOwner={garden.role === 'owner'}
          />
        )}
        <RestoredDraft draft={draft} />
        {!FIELDS_THAT_SHOW_ERRORS.some(serverError) && <ErrorNotice error={saving.error} />}
        {values && leftBehind && leftBehind.question === askedQuestion && (
          <Question text={leftBehind.question}>
            <Button small variant="primary" onClick={() => saveWithout(values, leftBehind)}>
              Use the estimate
            </Button>
            <Button small onClick={saveUnlessInDoubt}>
              Keep them
            </Button>
          </Question>
        )}
        {values && doubt && doubt.question === askedQuestion && (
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
          <Button onClick={cancel}>Cancel</Button>
          <Button type="submit" variant="primary" busy={saving.isPending}>
            {garden ? 'Save' : 'Create garden'}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}

export function NewGardenDialog({ opens, onClose }: Pick<Props, 'onClose'> & { opens: FirstPage }) {
  const make = useNewGarden(opens);
  const save = ({ values, onKept }: Submission) =>
    make.mutateAsync({
      name: 'createGarden',
      args: values,
      summary: `Created ${values.name}`,
      onKept,
    });
  return <GardenDialog save={save} onClose={onClose} />;
}

/** It also opens from the list of gardens, so it needs no open garden. */
export function EditGardenDialog({ garden, ...dialog }: Omit<Props, 'save'> & { garden: Garden }) {
  const isShown = useIsMounted();

  async function save({ values, before, onKept }: Submission) {
    const body = changedValues(before, values);
    if (Object.keys(body).length === 0) return onKept();
    const args: EditPlanArgs = {
      gardenId: garden.id,
      edit: { operations: [{ op: 'updateGarden', body }] },
      madeIds: [temporaryId()],
      was: [textsBefore(before, body)],
    };
    const summary = 'Changed the garden’s settings';
    const showsRefusal = () => isShown.current;
    const sent = await send({ name: 'editPlan', args, garden, summary }, { onKept, showsRefusal });
    if (sent.error) throw sent.error;
    if (sent.status === 'waiting') announceSent(summary, sent, null);
  }

  return <GardenDialog garden={garden} save={save} {...dialog} />;
}
