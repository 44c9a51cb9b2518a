// Reads an amount that is typed in parts, each a number and a unit, such as `4 ft 6 in` or `2 lb 4`.
// Lengths and weights differ only in their `Notation`.
import { plainMarks } from './marks';
import { parseNumber } from './numbers';

/** How one kind of amount is written. A unit is known by its size, in centimetres or grams. */
export interface Notation {
  units: { name: RegExp; size: number }[];
  /** For a unit, the unit of a bare number after it: the 6 of `4 ft 6` is inches. */
  nextSmaller: Map<number, number>;
  /** The unit that a hyphen may follow, as in `4'-6"`. After any other it would mean a range. */
  beforeHyphen: number;
}

// 1/2, 4 1/2 or 4-1/2.
const FRACTION = String.raw`(?:\d+(?: ?- ?| ))?\d+/\d+`;
// 1'200 cm. Only the metric unit that follows tells this from feet and inches.
const SWISS_THOUSANDS = String.raw`\d{1,3}(?:'\d{3})+(?:[.,]\d+)?(?= ?[cgkm])`;
// 1 200.
const SPACED_THOUSANDS = String.raw`\d{1,3}(?: \d{3})+(?:[.,]\d+)?(?!\d)`;
const DECIMAL = String.raw`[\d.,]+`;
const NUMBER = `(?<number>${FRACTION}|${SWISS_THOUSANDS}|${SPACED_THOUSANDS}|${DECIMAL})`;
// A mark, or a word that may end in a point.
const UNIT = String.raw`[ -]?(?<unit>['"#]|[a-z]+)(?:(?<=[a-z])\.)?`;
// What may stand between two parts: a hyphen, "and", a comma, or nothing.
const JOINT = '(?<joint> ?- ?|,? and |,(?= )|)';
// The `y` flag makes each match start where the last one ended.
const PART = new RegExp(`${NUMBER}(?:${UNIT}${JOINT})? ?`, 'gy');

/** The sum of the parts, or null if the text is no such amount. A number alone is in `bareSize`. */
export function sumParts(
  typed: string,
  notation: Notation,
  bareSize: number,
  locale?: string,
): number | null {
  // In "4ft.6in" the dot ends the unit. It doesn't make 0.6 of an inch.
  const text = plainMarks(typed)
    .toLowerCase()
    .replace(/(?<=[a-z])[.,](?=\d)/g, ' ');

  function sizeOf(unit: string | undefined, previousSize: number | undefined) {
    if (unit) return notation.units.find(({ name }) => name.test(unit))?.size;
    return previousSize === undefined ? bareSize : notation.nextSmaller.get(previousSize);
  }

  let total = 0;
  let previousSize: number | undefined;
  let charactersRead = 0;
  for (const part of text.matchAll(PART)) {
    const { number = '', unit, joint } = part.groups ?? {};
    charactersRead += part[0].length;
    const isLast = charactersRead === text.length;
    const amount = parseNumber(number, locale);
    const size = sizeOf(unit, previousSize);
    if (amount === null || size === undefined) return null;
    // The units must get smaller, and only the last may be left out.
    if (previousSize !== undefined && size >= previousSize) return null;
    if (!unit && !isLast) return null;
    if (joint && isLast) return null;
    if (joint?.includes('-') && size !== notation.beforeHyphen) return null;
    total += amount * size;
    previousSize = size;
  }
  const isAllRead = text !== '' && charactersRead === text.length;
  return isAllRead && Number.isFinite(total) ? total : null;
}
