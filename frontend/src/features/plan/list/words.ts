import type { GardenObject, Plot } from '../../../api/types';
import { formatLength, formatSize, round } from '../../../model/measure/lengths';

const SHAPES = { rect: '', ellipse: 'round, ', polygon: 'irregular, ' };

const PARTS = [
  ['north-west', 'north', 'north-east'],
  ['west', 'middle', 'east'],
  ['south-west', 'south', 'south-east'],
];

export function sizeInWords(object: GardenObject, { units }: Plot): string {
  const turn = round(object.rotationDeg, 1);
  const isOval = object.shape === 'ellipse' && object.widthCm !== object.heightCm;
  return `${isOval ? 'oval, ' : SHAPES[object.shape]}${formatSize(object, units)}${turn ? `, turned ${turn}°` : ''}`;
}

/** Roughly where it is, and then exactly. */
export function placeInWords({ xCm, yCm }: Pick<GardenObject, 'xCm' | 'yCm'>, plot: Plot): string {
  const third = (cm: number, side: number) => (cm === side ? 2 : Math.floor((3 * cm) / side));
  const part = PARTS[third(yCm, plot.heightCm)]?.[third(xCm, plot.widthCm)];
  const from = (cm: number, edge: string) =>
    `${formatLength(Math.abs(cm), plot.units)} ${cm < 0 ? 'beyond' : 'from'} the ${edge} edge`;
  const roughly = part ? `In the ${part}` : 'Outside the garden';
  return `${roughly}: centre ${from(xCm, 'west')}, ${from(yCm, 'north')}`;
}

const folded = (text: string) =>
  text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[œæßς]/g, (letter) => ({ œ: 'oe', æ: 'ae', ß: 'ss', ς: 'σ' })[letter] ?? letter);

/** Whatever the case or the accents. */
export const mentions = (names: string[], search: string) =>
  !search || folded(names.join('\n')).includes(folded(search.trim()));
