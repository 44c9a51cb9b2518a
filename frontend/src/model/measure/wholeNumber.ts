// Reads a count from a field that is checked as it is typed.
import { parseNumber } from './numbers';

/** A count from 1 to `most`, or else why not. An empty field has no value, and no error either. */
export function wholeNumber(text: string, most: number): { value?: number; error?: string } {
  if (!text.trim()) return {};
  const value = parseNumber(text) ?? 0;
  if (Number.isInteger(value) && value >= 1 && value <= most) return { value };
  return { error: `Enter a whole number from 1 to ${most.toLocaleString()}.` };
}
