import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { queryKeys, refresh } from '../../api/cache';
import { createPlant, updatePlant } from '../../api/plants';
import type { Plant, Units } from '../../api/types';
import { Dialog } from '../../ui/Dialog';
import { SelectField, TextField } from '../../ui/Field';
import { Form } from '../../ui/Form';
import { FormButtons } from '../../ui/listControls';
import { ErrorNotice } from '../../ui/Notice';
import { showToast } from '../../ui/toast';
import { useDraft } from '../../ui/useDraft';
import { Looks, Section } from './formParts';
import { PlantField } from './PlantField';
import {
  choicesOf,
  type Figures,
  figuresLentBy,
  type PlantTexts,
  plantTexts,
  readPlant,
} from './plantDraft';
import { CATEGORIES, FROST, LIFE_CYCLES, SUN, WAYS } from './words';

const GROWING = ['inRowCm', 'rowSpacingCm', 'heightCm', 'harvestDays', 'seedLifeYears'] as const;

interface Props {
  /** The plant to edit. Without one, it adds a plant. */
  plant?: Plant;
  basedOn?: Plant;
  name?: string;
  units: Units;
  onSaved: (plant: Plant) => void;
  onClose: () => void;
}

export function PlantDialog({ plant, basedOn, name = '', units, onSaved, onClose }: Props) {
  const [base, setBase] = useState(basedOn);
  const [lent, setLent] = useState<Figures>({});
  const save = useMutation({
    mutationFn: (write: () => Promise<Plant>) => write(),
    onSuccess: async (saved) => {
      await Promise.all([refresh(queryKeys.plants), refresh(queryKeys.seeds)]);
      showToast({ text: `${plant ? 'Saved' : 'Added'} ${saved.name}` });
      onSaved(saved);
    },
  });
  const fresh = { name, basedOnId: String(basedOn?.id ?? ''), ...choicesOf(basedOn) };
  const draft = useDraft({ ...plantTexts(plant, units), ...(!plant && fresh) }, save.error);
  const inherited = { ...plantTexts(base, units), name: '', synonyms: '' };
  const typed = (key: keyof PlantTexts) => ({
    value: draft.texts[key],
    error: draft.error(key),
    onValue: (text: string) => draft.set({ [key]: text }),
    placeholder: inherited[key],
  });

  function chooseBase(basedOnId: string, chosen?: Plant) {
    if (plant) {
      const next = figuresLentBy(chosen, draft.texts, lent, units);
      draft.set({ basedOnId, ...next });
      setLent(next);
    } else {
      setBase(chosen);
      draft.set({ basedOnId, ...(chosen && choicesOf(chosen)) });
    }
  }

  function submit() {
    const values = draft.read((reading) => readPlant(draft.texts, reading, units, base));
    if (!values) return;
    const basedOnId = draft.texts.basedOnId ? Number(draft.texts.basedOnId) : null;
    save.mutate(() =>
      plant
        ? updatePlant(plant.id, draft.edited({ ...values, basedOnId }))
        : createPlant({ ...values, basedOnId: base?.id }),
    );
  }

  return (
    <Dialog
      title={plant ? `Edit ${plant.name}` : 'Add a plant'}
      description={
        plant
          ? 'What is already planted keeps its spacing.'
          : 'It is yours alone, until you plant it in a shared garden.'
      }
      onClose={onClose}
    >
      <Form onSubmit={submit} noValidate>
        <TextField label="Name" maxLength={200} {...typed('name')} />
        <PlantField
          label="A variety of"
          hint={
            plant
              ? 'Optional. Choosing a plant fills in the figures that this one lacks.'
              : 'Optional. Whatever you leave empty comes from this plant.'
          }
          {...draft.field('basedOnId')}
          onValue={chooseBase}
        />
        <div className="pair">
          <TextField label="Spacing" {...typed('spacingCm')} />
          <TextField label="Days to harvest" inputMode="numeric" {...typed('daysToMaturity')} />
          <TextField label="Vendor" maxLength={200} {...typed('vendor')} />
          <TextField label="Link" inputMode="url" {...typed('sourceUrl')} />
        </div>
        <Looks draft={draft} />
        <Section title="Growing it" draft={draft} keys={GROWING}>
          <SelectField label="Category" options={CATEGORIES} {...draft.field('category')} />
          <SelectField label="Life cycle" options={LIFE_CYCLES} {...draft.field('lifeCycle')} />
          <SelectField label="Sun" options={{ '': 'Not known', ...SUN }} {...draft.field('sun')} />
          <SelectField
            label="Frost"
            options={{ '': 'Not known', ...FROST }}
            {...draft.field('frost')}
          />
          <TextField label="Along a row" {...typed('inRowCm')} />
          <TextField label="Between rows" {...typed('rowSpacingCm')} />
          <TextField label="Height" {...typed('heightCm')} />
          <TextField label="Days it crops for" inputMode="numeric" {...typed('harvestDays')} />
          <TextField label="Years its seed keeps" inputMode="numeric" {...typed('seedLifeYears')} />
        </Section>
        <Section title="When to sow" draft={draft} keys={WAYS.map(({ way }) => way)}>
          <p className="muted small whole-row">
            Negative weeks are before the frost: -8 to -6 is six to eight weeks before it.
          </p>
          {WAYS.map(({ way, label, frost }) => (
            <TextField key={way} label={label} hint={`Weeks from ${frost}`} {...typed(way)} />
          ))}
        </Section>
        <Section
          title="Botany and other names"
          draft={draft}
          keys={['latinName', 'family', 'synonyms']}
        >
          <TextField label="Latin name" maxLength={200} {...typed('latinName')} />
          <TextField label="Family" maxLength={200} {...typed('family')} />
          <div className="whole-row">
            <TextField label="Also called" hint="With commas between." {...typed('synonyms')} />
          </div>
        </Section>
        <ErrorNotice error={draft.otherError} />
        <FormButtons
          submit={plant ? 'Save' : 'Add plant'}
          busy={save.isPending}
          onCancel={onClose}
        />
      </Form>
    </Dialog>
  );
}
