import type { Units } from '../../api/types';
import { round } from './lengths';
import { formatNumber } from './numbers';
import { type Notation, sumParts } from './parts';

const OUNCE = 28.349523125;
const POUND = 16 * OUNCE;

const NOTATION: Notation = {
  units: [
    [/^(g|gr|grams?|grammes?)$/, 1],
    [/^(kgs?|kilos?|kilograms?|kilogrammes?)$/, 1000],
    [/^(ozs?|ounces?)$/, OUNCE],
    [/^(lbs?|pounds?|#)$/, POUND],
  ],
  nextSmaller: new Map([
    [POUND, OUNCE],
    [1000, 1],
  ]),
  beforeHyphen: POUND,
};

/** Reads a typed weight in either unit system as grams, or null. A bare number is grams or ounces. */
export function parseWeight(input: string, units: Units, locale?: string): number | null {
  const grams = sumParts(input, NOTATION, units === 'metric' ? 1 : OUNCE, locale);
  return grams ? round(grams, 4) : null;
}

export function formatWeight(grams: number, units: Units): string {
  if (units === 'metric') {
    if (Math.round(grams) < 1000) return `${formatNumber(grams, grams < 10 ? 1 : 0)} g`;
    return `${formatNumber(grams / 1000, grams < 10_000 ? 2 : 1)} kg`;
  }
  if (grams >= 20 * POUND) return `${formatNumber(grams / POUND, 1)} lb`;
  // Round before splitting, or 31.99 oz would read "1 lb 16 oz".
  const total = round(grams / OUNCE, grams < OUNCE ? 2 : 1);
  const pounds = Math.floor(total / 16);
  const ounces = `${formatNumber(total - pounds * 16)} oz`;
  if (pounds === 0) return ounces;
  return total % 16 === 0 ? `${pounds} lb` : `${pounds} lb ${ounces}`;
}

/** A small number alone in the larger unit, since "1.2" is seldom meant as 1.2 g. */
export function inLargerUnit(input: string, units: Units): string | null {
  const larger = `${input.trim()} ${units === 'metric' ? 'kg' : 'lb'}`;
  const grams = parseWeight(larger, units);
  const isBare = !/[a-z#]/i.test(input);
  return isBare && grams && grams < 30 * (units === 'metric' ? 1000 : POUND) ? larger : null;
}

export const weightIn = (units: Units) => ({
  parse: (text: string) => parseWeight(text, units),
  help: `Type a weight, such as ${units === 'metric' ? '350 g or 1.2 kg' : '12 oz or 2 lb 4 oz'}.`,
});

/** Such as "1.2 kg", "12 picked" or "1.2 kg · 12 picked". */
export const formatYield = (
  { grams, count }: { grams: number | null; count: number | null },
  units: Units,
) =>
  [grams && formatWeight(grams, units), count && `${count.toLocaleString()} picked`]
    .filter(Boolean)
    .join(' · ');
