/** A count as it was typed. An empty field has no value, and no error either. */
export function wholeNumber(text: string, most: number): { value?: number; error?: string } {
  if (!text.trim()) return {};
  const value = /^\s*\d+\s*$/.test(text) ? Number(text) : 0;
  if (value >= 1 && value <= most) return { value };
  return { error: `Enter a whole number from 1 to ${most.toLocaleString()}.` };
}
