// The part of an import's preview that lists the rows with something wrong. Those that will be left
// out come first.
import type { ImportReport } from '../../../api/importing';
import { FoldedTable } from './FoldedTable';

export function Problems({ problems }: Pick<ImportReport, 'problems'>) {
  const rows = problems
    .toSorted((a, b) => Number(b.skipped) - Number(a.skipped))
    .map(({ row, column, message, skipped }) => [
      row,
      column,
      <>
        {message} {skipped && <span className="badge tone-error">Left out</span>}
      </>,
    ]);
  return <FoldedTable title="Problems" headers={['Row', 'Column', 'What is wrong']} rows={rows} />;
}
