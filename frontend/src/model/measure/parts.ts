import { plainMarks } from './marks';
import { parseNumber } from './numbers';

/** How one kind of amount is written, as in `4 ft 6 in` or `2 lb 4`. */
export interface Notation {
  units: [name: RegExp, size: number][];
  /** What a bare number means after another unit. */
  nextSmaller: Map<number, number>;
  /** The unit that a hyphen may follow, as in `4'-6"`. After any other it would mean a range. */
  beforeHyphen: number;
}

const FRACTION = String.raw`(?:\d+(?: ?- ?| ))?\d+/\d+`;
// With an apostrophe, thousands are told from feet and inches by the metric unit that follows.
const SWISS = String.raw`\d{1,3}(?:'\d{3})+(?:[.,]\d+)?(?= ?[cgkm])`;
const SPACED = String.raw`\d{1,3}(?: \d{3})+(?:[.,]\d+)?(?!\d)`;
const DECIMAL = String.raw`[\d.,]+`;
const NUMBER = `(?<number>${FRACTION}|${SWISS}|${SPACED}|${DECIMAL})`;
const UNIT = String.raw`[ -]?(?<unit>['"#]|[a-z]+)(?:(?<=[a-z])\.)?`;
const JOINT = '(?<joint> ?- ?|,? and |,(?= )|)';
const PART = new RegExp(`${NUMBER}(?:${UNIT}${JOINT})? ?`, 'gy');

/** Adds up parts in ever smaller units, or gives null. A number alone counts in `bare`. */
export function sumParts(
  typed: string,
  notation: Notation,
  bare: number,
  locale?: string,
): number | null {
  // In "4ft.6in" the dot ends the unit. It doesn't make 0.6 of an inch.
  const text = plainMarks(typed)
    .toLowerCase()
    .replace(/(?<=[a-z])[.,](?=\d)/g, ' ');
  let total = 0;
  let previous: number | undefined;
  let read = 0;
  for (const part of text.matchAll(PART)) {
    const { number = '', unit, joint } = part.groups ?? {};
    read += part[0].length;
    const isLast = read === text.length;
    const amount = parseNumber(number, locale);
    const implied = previous === undefined ? bare : notation.nextSmaller.get(previous);
    const size = unit ? notation.units.find(([name]) => name.test(unit))?.[1] : implied;
    if (amount === null || !size || size >= (previous ?? Infinity)) return null;
    if (!unit && !isLast) return null;
    if (joint && isLast) return null;
    if (joint?.includes('-') && size !== notation.beforeHyphen) return null;
    total += amount * size;
    previous = size;
  }
  return read > 0 && read === text.length && Number.isFinite(total) ? total : null;
}
