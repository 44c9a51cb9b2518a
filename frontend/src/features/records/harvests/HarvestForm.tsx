// The form that logs a harvest, or edits one. After logging it keeps the crop, the bed and the
// day, so that the next weight can be typed at once.
import { useInfiniteQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useRef, useState } from 'react';
import { type Harvest, harvestsQuery, logHarvest, updateHarvest } from '../../../api/harvests';
import { parseId } from '../../../model/addresses/search';
import { useGarden } from '../../../model/garden/useGarden';
import { numberText } from '../../../model/measure/numbers';
import { WHOLE } from '../../../model/measure/readers';
import {
  formatWeight,
  formatYield,
  inLargerUnit,
  parseWeight,
  weightIn,
} from '../../../model/measure/weights';
import { type Day, formatDay, yearOf } from '../../../model/time/dates';
import { roughLength } from '../../../model/time/spans';
import { useEdit } from '../../../model/writes/useEdit';
import { Button } from '../../../ui/Button';
import { TextField } from '../../../ui/Field';
import { Form } from '../../../ui/Form';
import { Choice, FormButtons } from '../../../ui/listControls';
import { ErrorNotice } from '../../../ui/Notice';
import { Question } from '../../../ui/Question';
import { useDraft } from '../../../ui/useDraft';
import { PlantField } from '../../plants/PlantField';
import { BedOptions } from '../fields/beds';
import { RecordDay, recordDayReader, TODAY } from '../fields/RecordDay';
import { GrowingNow } from './GrowingNow';
import { growingOn } from './growing';

/** The server refuses a harvest that is further ahead than this. */
const aYearAfter = (day: Day) => `${yearOf(day) + 1}${day.slice(4)}`;

interface Props {
  /** The harvest to edit, and what to do after. Without it, the form logs one after another. */
  editing?: { harvest: Harvest; onDone: () => void };
  /** The bed to start with, whose crops are offered first. */
  objectId?: number;
}

export function HarvestForm({ editing, objectId }: Props) {
  const { garden, plan, today } = useGarden();
  const { units } = garden;
  const harvest = editing?.harvest;
  const latest = useInfiniteQuery(harvestsQuery(garden.id, {})).data?.pages[0]?.items;
  const growing = growingOn(plan, today, latest);
  const growingInBed = growing.filter(({ object }) => object.id === objectId);
  const growingElsewhere = growing.filter(({ object }) => object.id !== objectId);
  const onlyCropInBed = growingInBed.length === 1 ? growingInBed[0] : undefined;
  const weightInput = useRef<HTMLInputElement>(null);
  // A day in the future is probably a slip, so the form asks before it saves one.
  const [questionedDay, setQuestionedDay] = useState<Day>();

  const save = useEdit((write: () => ReturnType<typeof logHarvest>) => write(), {
    announce: (saved) =>
      `${harvest ? 'Saved' : 'Logged'} ${saved.plantName}: ${formatYield(saved, units)}`,
    ownErrors: true,
  });
  const draft = useDraft(
    {
      plantId: String(harvest?.plantId ?? onlyCropInBed?.plant.id ?? ''),
      objectId: String((harvest ? harvest.objectId : objectId) ?? ''),
      grams: harvest?.grams ? formatWeight(harvest.grams, units) : '',
      count: numberText(harvest?.count),
      harvestedOn: harvest?.harvestedOn ?? TODAY,
      notes: harvest?.notes ?? '',
    },
    save.error,
    units,
  );
  const { texts, field, set } = draft;
  const grams = parseWeight(texts.grams, units);
  const inLarger = inLargerUnit(texts.grams, units);

  /** For a new harvest, this also picks the crop's bed, if it grows in only one. */
  function choosePlant(plantId: string) {
    const beds = growing
      .filter(({ plant }) => plant.id === parseId(plantId))
      .map(({ object }) => object.id);
    const keepsBed = harvest || !plantId || beds.includes(Number(texts.objectId));
    if (keepsBed) {
      set({ plantId });
    } else {
      const bedId = beds.length === 1 ? beds[0] : objectId;
      set({ plantId, objectId: String(bedId ?? '') });
    }
  }

  /** `agreedDay` is the gardener's answer to the question about a day in the future. */
  function submit(agreedDay?: Day) {
    const values = draft.read(({ optional, refuse }) => {
      if (!texts.plantId) refuse('plantId', 'Choose what you picked.');
      if (!texts.grams.trim() && !texts.count.trim()) refuse('grams', 'Give a weight or a count.');
      if (!texts.harvestedOn) refuse('harvestedOn', recordDayReader(today).help);
      const harvestedOn = agreedDay ?? optional('harvestedOn', recordDayReader(today)) ?? today;
      if (harvestedOn !== harvest?.harvestedOn && harvestedOn > aYearAfter(today)) {
        refuse('harvestedOn', 'That is over a year from now. Is the year right?');
      }
      return {
        plantId: Number(texts.plantId),
        objectId: parseId(texts.objectId) ?? null,
        grams: optional('grams', weightIn(units)),
        count: optional('count', WHOLE),
        harvestedOn,
        notes: texts.notes.trim(),
      };
    });
    if (!values) return;
    const day = values.harvestedOn;
    const isNewFutureDay = day > today && day !== harvest?.harvestedOn;
    if (isNewFutureDay && !agreedDay) {
      setQuestionedDay(day);
      return;
    }
    setQuestionedDay(undefined);
    save.mutate(async () => {
      if (harvest) {
        const saved = await updateHarvest(harvest.id, draft.edited(values));
        editing.onDone();
        return saved;
      }
      const logged = await logHarvest(garden.id, values);
      // This comes before the charts reload, so that the next weight can be typed meanwhile.
      set({ grams: '', count: '', notes: '' });
      return logged;
    });
  }

  function submitForToday() {
    set({ harvestedOn: TODAY });
    submit(today);
  }

  return (
    <Form
      aria-label={harvest ? 'Edit harvest' : 'Log a harvest'}
      noValidate
      onSubmit={() => submit()}
    >
      {!harvest && (
        <GrowingNow
          crops={[...growingInBed, ...growingElsewhere]}
          isChosen={({ plant, object }) =>
            plant.id === parseId(texts.plantId) && object.id === parseId(texts.objectId)
          }
          onChoose={({ plant, object }) => {
            set({ plantId: String(plant.id), objectId: String(object.id) });
            weightInput.current?.focus();
          }}
        />
      )}
      <div className="harvest-fields">
        <PlantField
          label="Crop"
          gardenId={garden.id}
          name={harvest?.plantName}
          {...field('plantId')}
          onValue={choosePlant}
        />
        <Choice label="Bed" {...field('objectId')}>
          <BedOptions none="No bed" cropping />
        </Choice>
        <TextField
          ref={weightInput}
          label="Weight"
          autoComplete="off"
          autoCapitalize="none"
          placeholder={units === 'metric' ? '350 g, 1.2 kg' : '12 oz, 2 lb 4 oz'}
          hint={
            grams && (
              <WeightHint
                weight={formatWeight(grams, units)}
                alternative={inLarger}
                onChoose={(text) => set({ grams: text })}
              />
            )
          }
          {...field('grams')}
        />
        <TextField label="Count" inputMode="numeric" autoComplete="off" {...field('count')} />
        <RecordDay {...field('harvestedOn')} />
        <TextField label="Notes" autoComplete="off" {...field('notes')} />
        {!editing && (
          <Button type="submit" variant="primary" icon={Plus} busy={save.isPending}>
            Log harvest
          </Button>
        )}
      </div>
      {questionedDay === texts.harvestedOn && (
        <Question
          text={`${formatDay(questionedDay)} is ${roughLength({ from: today, to: questionedDay })} from now. Is that the day you mean?`}
        >
          <Button small variant="primary" onClick={submitForToday}>
            Save for today
          </Button>
          <Button small onClick={() => submit(questionedDay)}>
            Save for {formatDay(questionedDay)}
          </Button>
        </Question>
      )}
      <ErrorNotice error={draft.otherError} units={units} />
      {editing && <FormButtons submit="Save" busy={save.isPending} onCancel={editing.onDone} />}
    </Form>
  );
}

interface HintProps {
  /** What the typed text was read as. */
  weight: string;
  /** The same number in the larger unit, in case that was meant. */
  alternative: string | null | undefined;
  onChoose: (alternative: string) => void;
}

function WeightHint({ weight, alternative, onChoose }: HintProps) {
  if (!alternative) return <>That is {weight}</>;
  return (
    <>
      That is {weight}.{' '}
      <button type="button" className="text-button" onClick={() => onChoose(alternative)}>
        Make it {alternative}
      </button>
    </>
  );
}
