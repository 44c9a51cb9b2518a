import { plainMarks } from './marks';

const groupMark = (locale?: string) =>
  new Intl.NumberFormat(locale).formatToParts(1_000_000).find(({ type }) => type === 'group')
    ?.value;

const GROUPED = /^[1-9]\d{0,2}([., '])\d{3}(?:\1\d{3})*(?:(?!\1)[.,](\d+))?$/;
const FRACTION = /^(?:(\d+)(?: ?- ?| ))?(\d+)\/(\d+)$/;

/**
 * Reads a typed number that isn't negative, with a decimal point, a comma or a fraction, or gives null.
 * Only `1,250` and `1.250` could mean two things, and the reader's locale decides those.
 */
export function parseNumber(input: string, locale?: string): number | null {
  const text = plainMarks(input);
  const [, whole = 0, top, bottom] = FRACTION.exec(text) ?? [];
  if (top) {
    const value = Number(whole) + Number(top) / Number(bottom);
    return Number.isFinite(value) ? value : null;
  }
  const plain = /^(\d+[.,]?\d*|[.,]\d+)$/.test(text);
  const [, mark, fraction] = GROUPED.exec(text) ?? [];
  if (mark && (!plain || mark === groupMark(locale))) {
    return Number(text.replace(/\D/g, '')) / 10 ** (fraction?.length ?? 0);
  }
  const value = plain ? Number(text.replace(',', '.')) : Number.NaN;
  return Number.isFinite(value) ? value : null;
}

export const formatNumber = (value: number, maximumFractionDigits = 2) =>
  value.toLocaleString(undefined, { maximumFractionDigits });

/** As a field shows it, for `parseNumber` to read back. */
export const numberText = (value: number | null | undefined) =>
  value
    ?.toLocaleString(undefined, {
      useGrouping: false,
      maximumFractionDigits: 10,
      numberingSystem: 'latn',
    })
    .replace('٫', ',') ?? '';
