import type { Units } from '../../api/types';
import { type Notation, sumParts } from './parts';

export const INCH = 2.54;
export const FOOT = 30.48;

const NOTATION: Notation = {
  units: [
    [/^(mm|millimet(re|er)s?)$/, 0.1],
    [/^(cm|centimet(re|er)s?)$/, 1],
    [/^(m|met(re|er)s?)$/, 100],
    [/^(km|kilomet(re|er)s?)$/, 100_000],
    [/^("|ins?|inch|inches)$/, INCH],
    [/^('|ft|foot|feet)$/, FOOT],
    [/^(yds?|yards?)$/, 3 * FOOT],
  ],
  nextSmaller: new Map([
    [FOOT, INCH],
    [100, 1],
  ]),
  beforeHyphen: FOOT,
};

/** What a number alone means: metres or feet for a `size`, centimetres or inches for a `spacing`. */
const BARE = {
  size: { metric: 100, imperial: FOOT },
  spacing: { metric: 1, imperial: INCH },
};

/** Reads a typed length in either unit system as centimetres, or null when it isn't one. */
export function parseLength(
  input: string,
  units: Units,
  scale: keyof typeof BARE = 'size',
  locale?: string,
): number | null {
  const cm = sumParts(input, NOTATION, BARE[scale][units], locale);
  return cm === null ? null : round(cm, 4);
}

export const round = (value: number, digits: number) => Number(value.toFixed(digits));

export function formatLength(cm: number, units: Units): string {
  if (units === 'metric') {
    return round(cm, 1) < 100 ? `${round(cm, 1)} cm` : `${round(cm / 100, 2)} m`;
  }
  // Round before splitting, or 35.999 in would read "2 ft 12 in".
  const total = round(cm / INCH, 1);
  const feet = Math.floor(total / 12);
  const inches = round(total - feet * 12, 1);
  if (feet === 0) return `${inches} in`;
  return inches === 0 ? `${feet} ft` : `${feet} ft ${inches} in`;
}

export const formatSize = (size: { widthCm: number; heightCm: number }, units: Units) =>
  `${formatLength(size.widthCm, units)} × ${formatLength(size.heightCm, units)}`;

export const lengthHelp = (units: Units) =>
  units === 'metric'
    ? 'Type a length above zero, such as 1.2 m or 80 cm.'
    : 'Type a length above zero, such as 4 ft 6 in or 54".';

export const localUnits = (): Units => (navigator.language.endsWith('-US') ? 'imperial' : 'metric');
