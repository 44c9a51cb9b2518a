/** The fields of a table that has a column of harvests for each crop, or for each day. */
export const SPREAD = ['cropAmount', 'dayAmount'];

const AMOUNTS = ['amount', 'ounces', 'count'];

/** What a table can't have beside such columns. */
const REPLACES: Record<string, string[] | undefined> = {
  cropAmount: ['plant', 'dayAmount', ...AMOUNTS],
  dayAmount: ['date', 'cropAmount', ...AMOUNTS],
};

function clash(one: string, other: string) {
  if (one === other) return one !== 'notes' && !SPREAD.includes(one);
  return Boolean(REPLACES[one]?.includes(other) || REPLACES[other]?.includes(one));
}

/** Reads a column as a field, and leaves out the columns that can't be read beside it. */
export function remapped(mapping: string[], column: number, field: string) {
  return mapping.map((had, index) => {
    if (index === column) return field;
    return clash(had, field) ? '' : had;
  });
}
