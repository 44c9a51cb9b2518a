import type { Palette } from './palette';

/** Keeps up to `most` values by key, until a new palette brings other colours or fonts. */
export function keptFor<T>(most: number) {
  const byPalette = new WeakMap<Palette, Map<string, T>>();
  return (palette: Palette, key: string, make: () => T): T => {
    const kept = byPalette.get(palette) ?? new Map<string, T>();
    const found = kept.get(key);
    if (found !== undefined) return found;
    if (kept.size >= most) kept.clear();
    const value = make();
    byPalette.set(palette, kept.set(key, value));
    return value;
  };
}
