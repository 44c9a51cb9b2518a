// Words what an import has brought in and what it has left out.
import type { ImportReport, TableKind } from '../../../api/importing';
import { counted } from '../../../ui/words';
import { TABLE_KINDS } from './kinds';
import { SPREAD_FIELDS } from './mapping';

/** "2 rows", or empty if nothing is left out. Where each cell is a harvest, it counts those. */
export function describeLeftOut({ problems, columns }: ImportReport) {
  const skipped = problems.filter((problem) => problem.skipped);
  if (skipped.length === 0) return '';
  const isSpread = columns.some(({ field }) => SPREAD_FIELDS.includes(field ?? ''));
  return counted(skipped.length, isSpread ? 'harvest' : 'row');
}

export function describeOutcome(kind: TableKind, report: ImportReport) {
  const imported = `Imported ${counted(report.imported, TABLE_KINDS[kind].noun)}`;
  const leftOut = describeLeftOut(report);
  return leftOut ? `${imported}, and left out ${leftOut}` : imported;
}
