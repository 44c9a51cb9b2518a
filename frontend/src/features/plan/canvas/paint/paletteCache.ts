// A cache for things that are painted or measured in the palette's colours and font.
import type { Palette } from './palette';

/** Keeps up to `most` values by key, until a new palette brings other colours or fonts. */
export function createPaletteCache<T>(most: number) {
  const byPalette = new WeakMap<Palette, Map<string, T>>();
  return (palette: Palette, key: string, make: () => T): T => {
    const kept = byPalette.get(palette) ?? new Map<string, T>();
    const found = kept.get(key);
    if (found !== undefined) return found;
    if (kept.size >= most) kept.clear();
    const value = make();
    kept.set(key, value);
    byPalette.set(palette, kept);
    return value;
  };
}
