/** A value in an address that should be a number, or undefined if it isn't. */
const digits = (value: unknown) =>
  typeof value === 'string' && /^\d{1,15}$/.test(value) ? value : undefined;

export const parseId = (text: string | undefined) => (text ? Number(text) : undefined);

type Search = Record<string, unknown>;

export const readPlantsSearch = ({ plant }: Search): { plant?: string } => ({
  plant: digits(plant),
});

export const readShoppingSearch = ({ garden }: Search): { garden?: string } => ({
  garden: digits(garden),
});

/** `object` shows one bed's entries, and `write` puts the cursor in a new one. */
export const readJournalSearch = ({
  object,
  write,
}: Search): { object?: string; write?: string } => ({
  object: digits(object),
  write: digits(write),
});

export interface HarvestSearch {
  year?: string;
  plant?: string;
  object?: string;
}

export const readHarvestSearch = ({ year, plant, object }: Search): HarvestSearch => ({
  year: digits(year)?.match(/^(19|2\d)\d\d$/)?.[0],
  plant: digits(plant),
  object: digits(object),
});
