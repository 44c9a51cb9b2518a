// Turns the server's harvest totals into the bars of the charts.
import type { Total } from '../../../api/harvests';
import { formatMonth } from '../../../model/time/dates';

export type Measure = 'grams' | 'count';

/** One bar of a chart. */
export interface Bar {
  label: string;
  value: number;
  /** What choosing it filters by. */
  id?: string;
  color?: string;
}

/** Largest first, without what has none of this measure. */
export const barsLargestFirst = (totals: Total[], measure: Measure): Bar[] =>
  totals
    .map((total) => ({
      label: total.label || 'No bed',
      id: total.id?.toString(),
      value: total[measure],
    }))
    .filter(({ value }) => value > 0)
    .sort((a, b) => b.value - a.value);

/** The twelve months, each summed over whatever years there are. */
export function barsByMonth(totals: Total[], measure: Measure): Bar[] {
  return Array.from({ length: 12 }, (_, index) => {
    const month = String(index + 1).padStart(2, '0');
    const value = totals
      .filter(({ label }) => label.endsWith(`-${month}`))
      .reduce((sum, total) => sum + total[measure], 0);
    return { label: formatMonth(`2000-${month}-01`), value };
  });
}

export const barsByYear = (totals: Total[], measure: Measure): Bar[] =>
  totals.map((total) => ({ label: total.label, id: total.label, value: total[measure] }));
