import { useState } from 'react';
import type { ImportReport, TableKind } from '../../../api/importing';
import { counted } from '../../../ui/words';
import { fieldName } from './kinds';

const FEW = 8;

interface Props {
  kind: TableKind;
  report: ImportReport;
  mapping: string[];
  onMap: (column: number, field: string) => void;
}

/** Which column is read as what. In a wide sheet, those that aren't used start folded away. */
export function Columns({ kind, report, mapping, onMap }: Props) {
  const [usedAtFirst] = useState(mapping);
  const [all, setAll] = useState(report.columns.length <= FEW || !mapping.some(Boolean));
  const shown = report.columns
    .map((column, index) => ({ ...column, index, name: column.header || `Column ${index + 1}` }))
    .filter(({ index }) => all || usedAtFirst[index] || mapping[index]);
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
          onClick={() => setAll(true)}
        >
          Show {counted(hidden, 'column')} left out
        </button>
      )}
    </section>
  );
}
