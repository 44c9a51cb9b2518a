// The user's corrections to what the plant names in an imported file are taken for. If the file has
// a column of varieties, the server joins each name as "Crop, Variety".
import type { ImportReport } from '../../../api/importing';

export type MatchedName = ImportReport['names'][number];

/** What the user says that a name is, as the API's `matches` takes it. */
export type Correction = `plant:${number}` | `varietyOf:${number}` | 'new';

/** The key is a name as the file has it, or a crop alone to correct all of its varieties. */
export type Corrections = Record<string, Correction>;

const hasVarietyColumn = (report: ImportReport) =>
  report.columns.some(({ field }) => field === 'variety');

/** The crop in a name such as "Squash, Red Kuri", if the file has other varieties of it too. */
export function sharedCrop(report: ImportReport, text: string) {
  const comma = text.indexOf(', ');
  if (comma < 0 || !hasVarietyColumn(report)) return undefined;
  const crop = text.slice(0, comma);
  const ofCrop = report.names.filter((name) => name.kind === 'plant' && isOfCrop(name.text, crop));
  return ofCrop.length > 1 ? crop : undefined;
}

const isOfCrop = (text: string, crop: string) => text === crop || text.startsWith(`${crop}, `);

/** The key of the correction that applies to a name: its own, or else its crop's. */
export function correctionKeyFor(corrections: Corrections, report: ImportReport, text: string) {
  if (Object.hasOwn(corrections, text)) return text;
  if (!hasVarietyColumn(report)) return undefined;
  return Object.keys(corrections).find((crop) => isOfCrop(text, crop));
}

export function withoutCorrection(corrections: Corrections, text: string): Corrections {
  return Object.fromEntries(Object.entries(corrections).filter(([other]) => other !== text));
}

/** Corrects a crop under all of its varieties, in place of any corrections of those. */
export function withCropCorrection(corrections: Corrections, crop: string, correction: Correction) {
  const others = Object.entries(corrections).filter(([text]) => !isOfCrop(text, crop));
  return { ...Object.fromEntries(others), [crop]: correction };
}
