import { parseNumber } from './numbers';

/** A count as it was typed. An empty field has no value, and no error either. */
export function wholeNumber(text: string, most: number): { value?: number; error?: string } {
  if (!text.trim()) return {};
  const value = parseNumber(text) ?? 0;
  if (Number.isInteger(value) && value >= 1 && value <= most) return { value };
  return { error: `Enter a whole number from 1 to ${most.toLocaleString()}.` };
}
