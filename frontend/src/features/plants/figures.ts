// A plant's figures in words, in the order in which a gardener needs them: starting it, its place,
// and its harvest.
import type { Guide } from '../../api/plants';
import type { Plant, Units } from '../../api/types';
import { INCH } from '../../api/units';
import { formatNumber } from '../../model/measure/numbers';
import { formatSpacing } from '../../model/measure/spacings';
import { formatTemperature } from '../../model/measure/temperatures';
import { formatWeightRange } from '../../model/measure/weights';
import { counted } from '../../ui/words';
import type { Fact } from './Facts';
import { FROST, PRUNING, SUN } from './words';

type Figure = number | null | undefined;

const duration = (count: Figure, unit: string) => count && counted(count, unit);

export function startingFigures({ growing, seedLifeYears }: Plant, units: Units): Fact[] {
  const { depthCm, emergeDays, weeksIndoors, successionDays, seedsPerGram } = growing;
  const depth = typeof depthCm === 'number' && depthInWords(depthCm, units);
  return [
    ['Depth', depth],
    ['Comes up in', emergeDays && rangeOfDays(emergeDays)],
    ['Indoors for', duration(weeksIndoors, 'week')],
    ['Sow again every', duration(successionDays, 'day')],
    ['Seeds in a gram', seedsPerGram && formatNumber(seedsPerGram, seedsPerGram < 10 ? 2 : 0)],
    ['Seed keeps', duration(seedLifeYears, 'year')],
  ];
}

const EIGHTHS = ['⅛', '¼', '⅜', '½', '⅝', '¾', '⅞'];

/** A seed packet gives a depth of under an inch as a fraction. */
function depthInWords(cm: number, units: Units): string {
  if (cm === 0) return 'On the surface';
  const fraction = EIGHTHS[Math.round((cm / INCH) * 8) - 1];
  return units === 'imperial' && fraction ? `${fraction} in` : formatSpacing(cm, units);
}

const rangeOfDays = ({ low, high }: { low: number; high: number }) =>
  low === high ? counted(high, 'day') : `${low}–${high} days`;

export function placeFigures(plant: Plant, units: Units): Fact[] {
  const length = (cm: Figure) => cm && formatSpacing(cm, units);
  const needs = plant.climateNeeds;
  return [
    ['Spacing', length(plant.spacingCm)],
    ['Along a row', length(plant.inRowCm)],
    ['Between rows', length(plant.rowSpacingCm)],
    ['Height', length(plant.heightCm)],
    ['Light', plant.sun && SUN[plant.sun]],
    ['Frost', plant.frost && FROST[plant.frost]],
    ['Survives', needs && formatTemperature(needs.survivesC, units), 'at night'],
    ['Goes in from', needs && formatTemperature(needs.startC, units), 'daily mean'],
    ['Suffers above', needs && formatTemperature(needs.heatC, units), 'daily mean'],
  ];
}

export function harvestFigures(plant: Plant, guide: Guide | undefined, units: Units): Fact[] {
  const { yieldGrams, plantsPerPerson, bearsAfterYears, pruning } = plant.growing;
  const firstCrop = bearsAfterYears
    ? `After ${counted(bearsAfterYears, 'year')}`
    : bearsAfterYears === 0 && 'In its first year';
  return [
    ...daysToHarvest(plant, guide),
    ['First crop', firstCrop],
    ['Crops for', duration(plant.harvestDays, 'day')],
    ['One plant gives', yieldGrams && formatWeightRange(yieldGrams, units)],
    plantsForOne(plantsPerPerson),
    ['Prune', pruning && PRUNING[pruning]],
  ];
}

function daysToHarvest(plant: Plant, guide: Guide | undefined): Fact[] {
  const fromSowing = duration(guide?.daysFromSowing, 'day');
  const fromPlanting = duration(guide?.daysFromPlanting, 'day');
  if (fromSowing && fromPlanting) {
    return [['Matures in', fromSowing, `from sowing, or ${fromPlanting} from planting`]];
  }
  if (fromSowing) return [['Matures in', fromSowing, 'from sowing']];
  if (fromPlanting) return [['Matures in', fromPlanting, 'from planting']];
  return [['Matures in', duration(plant.daysToMaturity, 'day')]];
}

/** Nobody plants half an apple tree. */
function plantsForOne(plants: Figure): Fact {
  const term = 'For one person';
  if (!plants) return [term, null];
  const peopleFed = Math.round(1 / plants);
  if (peopleFed > 1) return [term, '1 plant', `is enough for ${peopleFed}`];
  return [term, counted(Math.round(plants), 'plant')];
}
