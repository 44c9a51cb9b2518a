// How the command palette ranks commands against what is typed.

/** How well a command fits a search, from 0 to 1. Every word typed must appear. */
export function match(name: string, search: string, keywords: string[] = []): number {
  const typed = search.trim().toLowerCase();
  if (name.toLowerCase().startsWith(typed)) return 1;
  const known = [name, ...keywords].join(' ').toLowerCase();
  return typed.split(/\s+/).every((word) => known.includes(word)) ? 0.5 : 0;
}
