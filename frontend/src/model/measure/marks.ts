/** One spelling for what keyboards, phones and word processors write in many ways. */
export function plainMarks(typed: string): string {
  // Only these are decomposed: done to all the text, it would turn "4²" into "42".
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
