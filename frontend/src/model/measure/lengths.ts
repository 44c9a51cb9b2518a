// Reads lengths as gardeners type them, and writes them in a garden's units. They are held in
// centimetres.
import type { Units } from '../../api/types';
import { FOOT, INCH } from '../../api/units';
import { type Notation, sumParts } from './parts';

const NOTATION: Notation = {
  units: [
    { name: /^(mm|millimet(re|er)s?)$/, size: 0.1 },
    { name: /^(cm|centimet(re|er)s?)$/, size: 1 },
    { name: /^(m|met(re|er)s?)$/, size: 100 },
    { name: /^(km|kilomet(re|er)s?)$/, size: 100_000 },
    { name: /^("|ins?|inch|inches)$/, size: INCH },
    { name: /^('|ft|foot|feet)$/, size: FOOT },
    { name: /^(yds?|yards?)$/, size: 3 * FOOT },
  ],
  nextSmaller: new Map([
    [FOOT, INCH],
    [100, 1],
  ]),
  beforeHyphen: FOOT,
};

/** What a number alone means: metres or feet for a `size`, centimetres or inches for a `spacing`. */
const BARE_UNITS = {
  size: { metric: 100, imperial: FOOT },
  spacing: { metric: 1, imperial: INCH },
};

/** Reads a typed length in either unit system as centimetres, or null when it isn't one. */
export function parseLength(
  input: string,
  units: Units,
  scale: keyof typeof BARE_UNITS = 'size',
  locale?: string,
): number | null {
  const cm = sumParts(input, NOTATION, BARE_UNITS[scale][units], locale);
  return cm === null ? null : round(cm, 4);
}

export const round = (value: number, digits: number) => Number(value.toFixed(digits));

/** Such as "45 cm", "1.22 m", "6 in" or "4 ft 6 in". */
export function formatLength(cm: number, units: Units): string {
  const words = units === 'metric' ? metricLength(Math.abs(cm)) : imperialLength(Math.abs(cm));
  const roundsToZero = words.startsWith('0 ');
  return cm < 0 && !roundsToZero ? `-${words}` : words;
}

function metricLength(cm: number): string {
  return round(cm, 1) < 100 ? `${round(cm, 1)} cm` : `${round(cm / 100, 2)} m`;
}

function imperialLength(cm: number): string {
  // Round before splitting, or 35.999 in would read "2 ft 12 in".
  const allInches = round(cm / INCH, 1);
  const feet = Math.floor(allInches / 12);
  const inches = round(allInches - feet * 12, 1);
  if (feet === 0) return `${inches} in`;
  return inches === 0 ? `${feet} ft` : `${feet} ft ${inches} in`;
}

export const formatSize = (size: { widthCm: number; heightCm: number }, units: Units) =>
  `${formatLength(size.widthCm, units)} × ${formatLength(size.heightCm, units)}`;

export const lengthHelp = (units: Units) =>
  units === 'metric'
    ? 'Type a length above zero, such as 1.2 m or 80 cm.'
    : 'Type a length above zero, such as 4 ft 6 in or 54".';

/** The units that the user most likely thinks in, going by the browser's language. */
export const localUnits = (): Units => (navigator.language.endsWith('-US') ? 'imperial' : 'metric');
