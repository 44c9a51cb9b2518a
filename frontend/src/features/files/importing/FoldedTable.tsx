// A table in an import's preview. It shows its first few rows, and more on request.
import { type ReactNode, useState } from 'react';

const ROWS_AT_FIRST = 6;
const ROWS_PER_CLICK = 200;

interface TableProps {
  title: string;
  headers: string[];
  rows: ReactNode[][];
}

export function FoldedTable({ title, headers, rows }: TableProps) {
  const [limit, setLimit] = useState(ROWS_AT_FIRST);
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
          onClick={() => setLimit(limit + ROWS_PER_CLICK)}
        >
          Show {Math.min(ROWS_PER_CLICK, rows.length - limit)} more
        </button>
      )}
    </section>
  );
}
