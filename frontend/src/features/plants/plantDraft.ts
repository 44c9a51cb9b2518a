import type { Plant, Units } from '../../api/types';
import { formatLength } from '../../model/measure/lengths';
import { numberText } from '../../model/measure/numbers';
import { LINK, spacingIn, WHOLE } from '../../model/measure/readers';
import type { Reading } from '../../ui/useDraft';
import { parseWeeks, WAYS, type Way } from './words';

const WEEKS = { parse: parseWeeks, help: 'Type weeks such as -8 to -6, or 2 to 4.' };

/** A plant's fields as text, or a new one's. */
export function plantTexts(plant: Plant | undefined, units: Units) {
  const length = (cm?: number | null) => (cm ? formatLength(cm, units) : '');
  const weeks = (way: Way) => {
    const span = plant?.sowing[way];
    return span ? `${span.from} to ${span.to}` : '';
  };
  return {
    name: plant?.name ?? '',
    basedOnId: String(plant?.basedOnId ?? ''),
    vendor: plant?.vendor ?? '',
    sourceUrl: plant?.sourceUrl ?? '',
    spacingCm: length(plant?.spacingCm),
    inRowCm: length(plant?.inRowCm),
    rowSpacingCm: length(plant?.rowSpacingCm),
    heightCm: length(plant?.heightCm),
    daysToMaturity: numberText(plant?.daysToMaturity),
    harvestDays: numberText(plant?.harvestDays),
    seedLifeYears: numberText(plant?.seedLifeYears),
    latinName: plant?.latinName ?? '',
    family: plant?.family ?? '',
    synonyms: plant?.synonyms.join(', ') ?? '',
    sowIndoors: weeks('sowIndoors'),
    sowOutdoors: weeks('sowOutdoors'),
    transplant: weeks('transplant'),
    sowAutumn: weeks('sowAutumn'),
    ...choicesOf(plant),
  };
}

/** The fields that are chosen rather than typed, and so can't be left empty to follow a base. */
export const choicesOf = (plant: Plant | undefined) => ({
  category: plant?.category ?? 'vegetable',
  lifeCycle: plant?.lifeCycle ?? 'annual',
  icon: plant?.icon ?? 'rosette',
  color: plant?.color ?? '#6a994e',
  sun: plant?.sun ?? ('' as const),
  frost: plant?.frost ?? ('' as const),
});

export type PlantTexts = ReturnType<typeof plantTexts>;

const FIGURES = [
  'inRowCm',
  'rowSpacingCm',
  'heightCm',
  'daysToMaturity',
  'harvestDays',
  'seedLifeYears',
  'latinName',
  'family',
  'sowIndoors',
  'sowOutdoors',
  'transplant',
  'sowAutumn',
  'sun',
  'frost',
] as const;

export type Figures = Partial<Pick<PlantTexts, (typeof FIGURES)[number]>>;

/**
 * Fills the empty fields of a plant that is being edited from the crop that was just chosen for it.
 * What the crop chosen before lent is taken back first, unless the user has changed it since.
 */
export function figuresLentBy(
  crop: Plant | undefined,
  now: PlantTexts,
  lentBefore: Figures,
  units: Units,
) {
  const offered = plantTexts(crop, units);
  const lent: Figures = {};
  function lend<Key extends keyof Figures>(key: Key) {
    if (now[key] !== '' && now[key] !== lentBefore[key]) return;
    lent[key] = offered[key];
  }
  for (const key of FIGURES) lend(key);
  return lent;
}

/** With a `base`, what is left empty is null, and the server takes it from there. */
export function readPlant(
  texts: PlantTexts,
  { optional, refuse }: Reading<keyof PlantTexts>,
  units: Units,
  base: Plant | undefined,
) {
  const length = spacingIn(units);
  const spacingCm = optional('spacingCm', length) ?? undefined;
  if (!texts.name.trim()) refuse('name', 'Give it a name.');
  if (!spacingCm && !base) refuse('spacingCm', length.help);
  const sowing: Plant['sowing'] = {};
  for (const { way } of WAYS) sowing[way] = optional(way, WEEKS) ?? base?.sowing[way];
  return {
    name: texts.name.trim(),
    vendor: texts.vendor.trim() || null,
    sourceUrl: optional('sourceUrl', LINK),
    spacingCm,
    inRowCm: optional('inRowCm', length),
    rowSpacingCm: optional('rowSpacingCm', length),
    heightCm: optional('heightCm', length),
    daysToMaturity: optional('daysToMaturity', WHOLE),
    harvestDays: optional('harvestDays', WHOLE),
    seedLifeYears: optional('seedLifeYears', WHOLE),
    latinName: texts.latinName.trim() || null,
    family: texts.family.trim() || null,
    synonyms: texts.synonyms
      .split(',')
      .map((name) => name.trim())
      .filter(Boolean),
    sowing,
    category: texts.category,
    lifeCycle: texts.lifeCycle,
    icon: texts.icon,
    color: texts.color,
    sun: texts.sun || null,
    frost: texts.frost || null,
  };
}
