// A mapping says which field each column of an imported table is read as, with an empty string for
// a column that is left out. This file keeps a mapping consistent as the user changes it.

/** The fields of a table that has a column of harvests for each crop, or for each day. */
export const SPREAD_FIELDS = ['cropAmount', 'dayAmount'];

const AMOUNTS = ['amount', 'ounces', 'count'];

/** For each of those, the fields that it takes the place of. */
const REPLACES: Record<string, string[] | undefined> = {
  cropAmount: ['plant', 'dayAmount', ...AMOUNTS],
  dayAmount: ['date', 'cropAmount', ...AMOUNTS],
};

function cannotHaveBoth(one: string, other: string) {
  // Most fields can come from only one column.
  if (one === other) return one !== 'notes' && !SPREAD_FIELDS.includes(one);
  return Boolean(REPLACES[one]?.includes(other) || REPLACES[other]?.includes(one));
}

/** Reads a column as a field, and leaves out the columns that can't be read beside it. */
export function remapColumn(mapping: string[], column: number, field: string) {
  return mapping.map((currentField, index) => {
    if (index === column) return field;
    return cannotHaveBoth(currentField, field) ? '' : currentField;
  });
}
