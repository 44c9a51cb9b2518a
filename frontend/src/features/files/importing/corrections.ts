import type { ImportReport } from '../../../api/importing';

export type MatchedName = ImportReport['names'][number];

/** What the user says that a name is, as the API's `matches` takes it. */
export type Correction = `plant:${number}` | `varietyOf:${number}` | 'new';

/** By a name's text, or by a crop's alone for all of its varieties. */
export type Corrections = Record<string, Correction>;

/** The crop's cell of a name such as "Squash, Red Kuri", if the file has it with other varieties too. */
export function sharedCrop(report: ImportReport, text: string) {
  const comma = text.indexOf(', ');
  if (comma < 0 || !report.columns.some(({ field }) => field === 'variety')) return undefined;
  const crop = text.slice(0, comma);
  const ofCrop = report.names.filter((name) => name.kind === 'plant' && isOfCrop(name.text, crop));
  return ofCrop.length > 1 ? crop : undefined;
}

const isOfCrop = (text: string, crop: string) => text === crop || text.startsWith(`${crop}, `);

/** The text under which a name has been corrected, if it has. */
export function correctedAs(corrections: Corrections, report: ImportReport, text: string) {
  if (Object.hasOwn(corrections, text)) return text;
  if (!report.columns.some(({ field }) => field === 'variety')) return undefined;
  return Object.keys(corrections).find((crop) => isOfCrop(text, crop));
}

export function without(corrections: Corrections, text: string): Corrections {
  return Object.fromEntries(Object.entries(corrections).filter(([other]) => other !== text));
}

/** Corrects a crop under all of its varieties, in place of any corrections of those. */
export function withCrop(corrections: Corrections, crop: string, correction: Correction) {
  const others = Object.entries(corrections).filter(([text]) => !isOfCrop(text, crop));
  return { ...Object.fromEntries(others), [crop]: correction };
}
