import './charts.css';
import { useState } from 'react';
import type { Datum } from './series';

const FEW = 8;

interface Props {
  title: string;
  data: Datum[];
  format: (value: number) => string;
}

const largest = (data: Datum[]) => Math.max(...data.map(({ value }) => value)) || 1;

interface BarProps extends Props {
  chosen: string | undefined;
  onChoose: (id: string | undefined) => void;
}

/** A real table, so that it reads aloud as one. A row's name filters the page by it. */
export function BarChart({ title, data, format, chosen, onChoose }: BarProps) {
  const [all, setAll] = useState(false);
  const top = largest(data);
  const long = data.length > FEW + 1;
  return (
    <section className="card chart stack tight">
      <h3>{title}</h3>
      <table className="bar-chart" aria-label={title}>
        <tbody>
          {(long && !all ? data.slice(0, FEW) : data).map(({ id, label, value, color }) => (
            <tr key={id ?? label}>
              <th scope="row">
                {id ? (
                  <button
                    type="button"
                    className="truncate"
                    title={label}
                    aria-pressed={id === chosen}
                    onClick={() => onChoose(id === chosen ? undefined : id)}
                  >
                    {label}
                  </button>
                ) : (
                  <span className="muted">{label}</span>
                )}
              </th>
              <td>
                <div className="bar-cell">
                  <span className="record-bar">
                    <span style={{ width: `${(value / top) * 100}%`, background: color }} />
                  </span>
                  {format(value)}
                </div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {long && (
        <button type="button" className="text-button small" onClick={() => setAll(!all)}>
          {all ? 'Show fewer' : `Show all ${data.length}`}
        </button>
      )}
    </section>
  );
}

export function ColumnChart({ title, data, format }: Props) {
  const top = largest(data);
  return (
    <section className="card chart stack tight">
      <h3>{title}</h3>
      <ol className="plain-list column-chart" aria-label={title}>
        {data.map(({ label, value }) => (
          <li key={label} title={value > 0 ? `${label}: ${format(value)}` : undefined}>
            <span className="column-label">{label}</span>{' '}
            <span className="column" style={{ height: `calc(var(--tallest) * ${value / top})` }} />
            <span className={value > 0 ? 'column-value' : 'visually-hidden'}>
              {value > 0 ? format(value) : 'none'}
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}
