import { type ReactNode, useState } from 'react';

const FEW = 6;
const MORE = 200;

interface TableProps {
  title: string;
  headers: string[];
  rows: ReactNode[][];
}

/** A table that starts with its first few rows. */
export function FoldedTable({ title, headers, rows }: TableProps) {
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
