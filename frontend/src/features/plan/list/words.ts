// Describes an object's size and place in words, and matches names to a search, for the plan's
// list view.
import type { GardenObject, Plot } from '../../../api/types';
import { formatLength, formatSize, round } from '../../../model/measure/lengths';

/** The garden in nine parts, by row from the north and by column from the west. */
const PARTS = [
  ['north-west', 'north', 'north-east'],
  ['west', 'middle', 'east'],
  ['south-west', 'south', 'south-east'],
];

/** "oval, 2 × 1 m, turned 30°". A rectangle's shape goes without saying. */
export function sizeInWords(object: GardenObject, { units }: Plot): string {
  const words: string[] = [];
  if (object.shape === 'ellipse') words.push(object.widthCm === object.heightCm ? 'round' : 'oval');
  if (object.shape === 'polygon') words.push('irregular');
  words.push(formatSize(object, units));
  const turn = round(object.rotationDeg, 1);
  if (turn) words.push(`turned ${turn}°`);
  return words.join(', ');
}

/** Roughly where it is, and then exactly. */
export function placeInWords({ xCm, yCm }: Pick<GardenObject, 'xCm' | 'yCm'>, plot: Plot): string {
  // Which third of a side a place is in: 0, 1 or 2. Any other number is outside the garden.
  const third = (cm: number, side: number) => (cm === side ? 2 : Math.floor((3 * cm) / side));
  const part = PARTS[third(yCm, plot.heightCm)]?.[third(xCm, plot.widthCm)];
  const from = (cm: number, edge: string) =>
    `${formatLength(Math.abs(cm), plot.units)} ${cm < 0 ? 'beyond' : 'from'} the ${edge} edge`;
  const roughly = part ? `In the ${part}` : 'Outside the garden';
  return `${roughly}: centre ${from(xCm, 'west')}, ${from(yCm, 'north')}`;
}

/** Letters that have no accent to take off, but that people type in another way. */
const PLAIN_SPELLINGS: Record<string, string> = { œ: 'oe', æ: 'ae', ß: 'ss', ς: 'σ' };

const withoutCaseOrAccents = (text: string) =>
  text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[œæßς]/g, (letter) => PLAIN_SPELLINGS[letter] ?? letter);

/** Whether any of the names has the searched text in it, whatever the case or the accents. */
export const mentions = (names: string[], search: string) =>
  !search || withoutCaseOrAccents(names.join('\n')).includes(withoutCaseOrAccents(search.trim()));
