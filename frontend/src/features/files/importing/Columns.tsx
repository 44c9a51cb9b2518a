// The part of an import's preview that says which column is read as what, and lets the user change
// that. In a wide sheet, the columns that are left out start folded away.
import { useState } from 'react';
import type { ImportReport, TableKind } from '../../../api/importing';
import { counted } from '../../../ui/words';
import { fieldName } from './kinds';

/** A sheet with more columns than this counts as wide. */
const FEW_COLUMNS = 8;

interface Props {
  kind: TableKind;
  report: ImportReport;
  /** The field that each column is read as, or an empty string if it is left out. */
  mapping: string[];
  onMap: (column: number, field: string) => void;
}

export function Columns({ kind, report, mapping, onMap }: Props) {
  // A column that the user leaves out stays in view, so that they can change their mind.
  const [usedAtFirst] = useState(mapping);
  const [showsAll, setShowsAll] = useState(
    report.columns.length <= FEW_COLUMNS || !mapping.some(Boolean),
  );
  const shown = report.columns
    .map((column, index) => ({ ...column, index, name: column.header || `Column ${index + 1}` }))
    .filter(({ index }) => showsAll || usedAtFirst[index] || mapping[index]);
  const hidden = report.columns.length - shown.length;

  return (
    <section className="stack tight">
      <h3>Columns{(report.headerRow ?? 1) > 1 && `, named in row ${report.headerRow}`}</h3>
      <ul className="plain-list import-columns" aria-label="Columns">
        {shown.map(({ name, samples, index }) => (
          <li key={index} className={mapping[index] ? undefined : 'muted'}>
            <div>
              <strong className="truncate">{name}</strong>
              <span className="truncate muted small">
                {[...new Set(samples)].join(' · ') || 'Empty'}
              </span>
            </div>
            <select
              className="input"
              aria-label={`Read ${name} as`}
              value={mapping[index] ?? ''}
              onChange={(event) => onMap(index, event.target.value)}
            >
              <option value="">Leave out</option>
              {report.fields.map((field) => (
                <option key={field} value={field}>
                  {fieldName(kind, field)}
                </option>
              ))}
            </select>
          </li>
        ))}
      </ul>
      {hidden > 0 && (
        <button
          type="button"
          className="text-button small import-more"
          onClick={() => setShowsAll(true)}
        >
          Show {counted(hidden, 'column')} left out
        </button>
      )}
    </section>
  );
}
