// Mixes colours that are written as `#rrggbb`.

function channels(hex: string): number[] {
  // The CSS minifier shortens #aabbcc to #abc.
  const full = hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex;
  return [1, 3, 5].map((at) => Number.parseInt(full.slice(at, at + 2), 16));
}

export function mixColours(from: string, to: string, amount: number): string {
  const target = channels(to);
  const mixed = channels(from).map((value, i) => value + ((target[i] ?? 0) - value) * amount);
  return `#${mixed.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}

export const lighten = (colour: string, amount: number) => mixColours(colour, '#fffbe0', amount);
export const darken = (colour: string, amount: number) => mixColours(colour, '#14200f', amount);

export function isGreen(colour: string): boolean {
  const [red = 0, green = 0, blue = 0] = channels(colour);
  return green > red + 8 && green > blue;
}
