// Keyboards, phones and word processors write fractions, quotes and dashes in many ways. This gives
// each one spelling, so that the readers of numbers and lengths need know only that.

/** For example, `4½′` becomes `4 1/2'`. */
export function plainMarks(typed: string): string {
  // Only these are normalised. Normalising all the text would turn "4²" into "42".
  const fractions = /[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+[⁄/][₀-₉]+/g;
  const fullWidth = /[！-～]/g;
  return typed
    .replace(fractions, (fraction) => ` ${fraction.normalize('NFKC')}`)
    .replace(fullWidth, (character) => character.normalize('NFKC'))
    .replace(/[⁄∕]/g, '/')
    .replace(/[‘’‛′ʹʼ´`]/g, "'")
    .replace(/[“”‟″ʺ]|''/g, '"')
    .replace(/[‐‑‒–—−]/g, '-')
    .replace(/\s+/g, ' ')
    .trim();
}
