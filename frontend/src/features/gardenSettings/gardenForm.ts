// The values in the form for a garden's settings, and which of them the user has changed.
import type { Garden, GardenUpdate, Units } from '../../api/types';
import { formatLength, parseLength } from '../../model/measure/lengths';

/** A length field keeps its exact value beside its text, so that rounding never drifts into it. */
interface LengthDraft {
  text: string;
  cm: number | null;
}

export const shownLength = (cm: number, units: Units): LengthDraft => ({
  cm,
  text: formatLength(cm, units),
});

export const typedLength = (text: string, units: Units): LengthDraft => ({
  text,
  cm: parseLength(text, units) || null,
});

export const inUnits = (draft: LengthDraft, units: Units) =>
  draft.cm === null ? draft : shownLength(draft.cm, units);

export type GardenValues = Pick<
  Garden,
  | 'name'
  | 'widthCm'
  | 'heightCm'
  | 'units'
  | 'timeZone'
  | 'lastFrost'
  | 'firstFrost'
  | 'latitude'
  | 'longitude'
  | 'altitudeM'
  | 'temperatures'
  | 'weather'
>;

/** Only what was edited, so that a save doesn't overwrite someone else's change to the rest. */
export function changedValues(before: GardenValues, after: GardenValues): GardenUpdate {
  const changed = ([name, value]: [string, unknown]) =>
    JSON.stringify(before[name as keyof GardenValues]) !== JSON.stringify(value);
  return Object.fromEntries(Object.entries(after).filter(changed));
}
