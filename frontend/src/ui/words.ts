// Helpers for counts and names in the app's text.

/** Such as "1 bed" or "1,200 plants". */
export const counted = (count: number, noun: string) =>
  `${count.toLocaleString()} ${noun}${count === 1 ? '' : 's'}`;

/** Puts "Bed 2" before "Bed 10". */
export const compareNames = new Intl.Collator(undefined, { numeric: true }).compare;
