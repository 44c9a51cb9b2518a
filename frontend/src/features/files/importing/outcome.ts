import type { ImportReport, TableKind } from '../../../api/importing';
import { counted } from '../../../ui/words';
import { KINDS } from './kinds';
import { SPREAD } from './mapping';

/** "2 rows", or empty if nothing is left out. Where each cell is a harvest, it counts those. */
export function leftOutOf({ problems, columns }: ImportReport) {
  const skipped = problems.filter((problem) => problem.skipped);
  if (skipped.length === 0) return '';
  const isSpread = columns.some(({ field }) => SPREAD.includes(field ?? ''));
  return counted(skipped.length, isSpread ? 'harvest' : 'row');
}

export function outcome(kind: TableKind, report: ImportReport) {
  const imported = `Imported ${counted(report.imported, KINDS[kind].noun)}`;
  const leftOut = leftOutOf(report);
  return leftOut ? `${imported}, and left out ${leftOut}` : imported;
}
