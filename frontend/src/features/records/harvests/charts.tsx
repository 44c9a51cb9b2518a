// Two plain charts made of HTML, so that they can be read aloud: one with bars across, and one
// with upright columns.
import './charts.css';
import { useState } from 'react';
import type { Bar } from './series';

const SHOWN_AT_FIRST = 8;

interface Props {
  title: string;
  data: Bar[];
  format: (value: number) => string;
}

/** It is 1 when every bar is empty, so that nothing is divided by zero. */
const largest = (data: Bar[]) => Math.max(...data.map(({ value }) => value)) || 1;

interface BarProps extends Props {
  chosen: string | undefined;
  onChoose: (id: string | undefined) => void;
}

/** A table with a bar in each row. A row's name is a button that chooses it, or unchooses it. */
export function BarChart({ title, data, format, chosen, onChoose }: BarProps) {
  const [showsAll, setShowsAll] = useState(false);
  const fullScale = largest(data);
  const isLong = data.length > SHOWN_AT_FIRST + 1;
  const shown = isLong && !showsAll ? data.slice(0, SHOWN_AT_FIRST) : data;
  return (
    <section className="card chart stack tight">
      <h3>{title}</h3>
      <table className="bar-chart" aria-label={title}>
        <tbody>
          {shown.map(({ id, label, value, color }) => (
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
                    <span style={{ width: `${(value / fullScale) * 100}%`, background: color }} />
                  </span>
                  {format(value)}
                </div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {isLong && (
        <button type="button" className="text-button small" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show fewer' : `Show all ${data.length}`}
        </button>
      )}
    </section>
  );
}

export function ColumnChart({ title, data, format }: Props) {
  const fullScale = largest(data);
  return (
    <section className="card chart stack tight">
      <h3>{title}</h3>
      <ol className="plain-list column-chart" aria-label={title}>
        {data.map(({ label, value }) => (
          <li key={label} title={value > 0 ? `${label}: ${format(value)}` : undefined}>
            <span className="column-label">{label}</span>{' '}
            <span
              className="column"
              style={{ height: `calc(var(--tallest) * ${value / fullScale})` }}
            />
            <span className={value > 0 ? 'column-value' : 'visually-hidden'}>
              {value > 0 ? format(value) : 'none'}
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}
