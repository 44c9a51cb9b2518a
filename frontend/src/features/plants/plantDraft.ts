// Turns a plant into the texts of its form, and reads those texts back into values for the API.
import type { Plant, Units } from '../../api/types';
import { numberText } from '../../model/measure/numbers';
import { LINK, spacingIn, WHOLE } from '../../model/measure/readers';
import { formatSpacing } from '../../model/measure/spacings';
import type { Reading } from '../../ui/useDraft';
import { chosenGrowingTexts, growingTexts } from './growingDraft';
import { parseWeeks, SOWING_METHODS, type SowingMethod } from './words';

const WEEKS = { parse: parseWeeks, help: 'Type weeks such as -8 to -6, or 2 to 4.' };

/** The text of each field of the form. With no plant, they are those of an empty form. */
export function plantTexts(plant: Plant | undefined, units: Units) {
  const length = (cm?: number | null) => (cm ? formatSpacing(cm, units) : '');
  const weeks = (method: SowingMethod) => {
    const span = plant?.sowing[method];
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
    ...growingTexts(plant?.growing, units),
    ...chosenFields(plant),
  };
}

/** The fields that are chosen rather than typed, and so can't be left empty to follow a base. */
export const chosenFields = (plant: Plant | undefined) => ({
  category: plant?.category ?? 'vegetable',
  lifeCycle: plant?.lifeCycle ?? 'annual',
  icon: plant?.icon ?? 'rosette',
  color: plant?.color ?? '#6a994e',
  sun: plant?.sun ?? ('' as const),
  frost: plant?.frost ?? ('' as const),
  datesFrom: plant?.usesSowingWeeks ? ('weeks' as const) : ('climate' as const),
  ...chosenGrowingTexts(plant?.growing),
});

export type PlantTexts = ReturnType<typeof plantTexts>;

export const GROWING_FIGURES = [
  'growing.starts',
  'growing.weeksIndoors',
  'growing.yieldGrams',
  'growing.seedsPerPacket',
  'growing.seedsPerGram',
  'growing.bearsAfterYears',
  'growing.ripeAfterSpringDays',
  'growing.pruning',
] as const;

/** The fields that a variety can take from its crop. */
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
  ...GROWING_FIGURES,
] as const;

export type Figures = Partial<Pick<PlantTexts, (typeof FIGURES)[number]>>;

/**
 * Fills the empty fields of a plant that is being edited from the crop that was just chosen for it.
 * A figure that was copied from an earlier choice is replaced, unless the user has changed it.
 */
export function figuresToCopyFrom(
  crop: Plant | undefined,
  current: PlantTexts,
  copiedBefore: Figures,
  units: Units,
) {
  const offered = plantTexts(crop, units);
  const copied: Figures = {};
  function copyIfFree<Key extends keyof Figures>(key: Key) {
    if (current[key] !== '' && current[key] !== copiedBefore[key]) return;
    copied[key] = offered[key];
  }
  for (const key of FIGURES) copyIfFree(key);
  return copied;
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
  for (const { method } of SOWING_METHODS)
    sowing[method] = optional(method, WEEKS) ?? base?.sowing[method];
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
    // Always sent, or the server would take weeks that were only copied from a crop for the user's own.
    usesSowingWeeks: texts.datesFrom === 'weeks',
    category: texts.category,
    lifeCycle: texts.lifeCycle,
    icon: texts.icon,
    color: texts.color,
    sun: texts.sun || null,
    frost: texts.frost || null,
  };
}
