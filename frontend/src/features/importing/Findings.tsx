import { type ReactNode, useState } from 'react';
import type { ImportReport } from '../../api/importing';
import { counted } from '../../ui/words';

const FEW = 6;
const MORE = 200;

/** The boldest guesses come first: they are what to check. */
const MATCHES = {
  typo: 'Spelling corrected',
  partial: 'Partly matched',
  created: 'New',
  variety: 'New variety',
  synonym: 'Its other name',
  exact: '',
};
const BOLDNESS = Object.keys(MATCHES);

interface TableProps {
  title: string;
  headers: string[];
  rows: ReactNode[][];
}

function FoldedTable({ title, headers, rows }: TableProps) {
  const [limit, setLimit] = useState(FEW);
  if (rows.length === 0) return null;
  return (
    <section className="stack tight">
      <h3>{title}</h3>
      <table className="import-table" aria-label={title}>
        <thead>
          <tr>
            {headers.map((header) => (
              <th key={header}>{header}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, limit).map((cells, row) => (
            <tr key={row}>
              {headers.map((header, column) => (
                <td key={header}>{cells[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > limit && (
        <button
          type="button"
          className="text-button small import-more"
          onClick={() => setLimit(limit + MORE)}
        >
          Show {Math.min(MORE, rows.length - limit)} more
        </button>
      )}
    </section>
  );
}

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

export function Names({ names }: Pick<ImportReport, 'names'>) {
  const rows = names
    .toSorted((a, b) => BOLDNESS.indexOf(a.how) - BOLDNESS.indexOf(b.how))
    .map(({ kind, text, name, how, rows }) => [
      text,
      <>
        {name}{' '}
        {MATCHES[how] && (
          <span className="badge">{how === 'created' ? `New ${kind}` : MATCHES[how]}</span>
        )}
      </>,
      counted(rows, 'row'),
    ]);
  return (
    <FoldedTable title="Names" headers={['In your file', 'In Pansy', 'Used in']} rows={rows} />
  );
}
