import { plainMarks } from '../../model/measure/marks';

export type Axis = 'latitude' | 'longitude';

const AXES = {
  latitude: {
    most: 90,
    sides: 'NS',
    help: 'Enter degrees from -90 to 90, such as 51.5 or 33.9 S.',
  },
  longitude: {
    most: 180,
    sides: 'EW',
    help: 'Enter degrees from -180 to 180, such as 151.2 or 0.1 W.',
  },
};

const NUMBER = String.raw`(\d+(?:[.,]\d+)?)`;
const ANGLE = new RegExp(
  String.raw`^([-+]?)${NUMBER}\s*(?:[°º]\s*(?:${NUMBER}\s*'\s*(?:${NUMBER}\s*")?)?)?\s*([NSEW]?)$`,
);

/** Reads `51.5`, `51,5`, `33.9 S` or `51°30′26″N`. An empty field is null, with no error. */
export function readAngle(text: string, axis: Axis): { value: number | null; error?: string } {
  if (!text.trim()) return { value: null };
  const { most, sides, help } = AXES[axis];
  const [, sign, whole, minutes = '0', seconds = '0', side = ''] =
    ANGLE.exec(plainMarks(text).toUpperCase()) ?? [];
  const parts = [whole ?? 'none', minutes, seconds].map((part) => Number(part.replace(',', '.')));
  const size = parts.reduce((sum, part, index) => sum + part / 60 ** index, 0);
  const sound = size <= most && parts.slice(1).every((part) => part < 60);
  if (!sound || !sides.includes(side) || (sign && side)) return { value: null, error: help };
  const negative = (sign && sign !== '+') || side === 'S' || side === 'W';
  const value = Number(size.toFixed(6));
  return { value: negative ? -value : value };
}

export type LocationDraft = Record<Axis, string>;

/** Both halves of a place as a map gives it, such as `51.5, -0.12`. */
export function splitPair(text: string): LocationDraft | null {
  const halves = text.trim().split(/[,;]\s+|;|(?<=[NS])\s+|(?<=\.\d+),/i);
  const [latitude = '', longitude = ''] = halves;
  const both =
    readAngle(latitude, 'latitude').value !== null &&
    readAngle(longitude, 'longitude').value !== null;
  return halves.length === 2 && both ? { latitude, longitude } : null;
}

type Location = Record<Axis, number | null>;

export const draftLocation = ({ latitude, longitude }: Location): LocationDraft => ({
  latitude: latitude?.toString() ?? '',
  longitude: longitude?.toString() ?? '',
});

/** `start` is kept exactly wherever its text wasn't edited. `location` is null if there are errors. */
export function readLocation(draft: LocationDraft, start: Location) {
  const read = (axis: Axis, other: Axis): ReturnType<typeof readAngle> => {
    if (!draft[axis].trim() && draft[other].trim())
      return { value: null, error: `Enter the ${axis} too.` };
    return draft[axis] === draftLocation(start)[axis]
      ? { value: start[axis] }
      : readAngle(draft[axis], axis);
  };
  const north = read('latitude', 'longitude');
  const east = read('longitude', 'latitude');
  return {
    errors: { latitude: north.error, longitude: east.error },
    location: north.error || east.error ? null : { latitude: north.value, longitude: east.value },
  };
}
