// Reads a link that a user typed, such as a seed vendor's.

/** The address if it is http or https, or null. A bare `example.com/seeds` is taken as https. */
export function webAddress(input: string): string | null {
  const text = input.trim();
  const address = /^[^\s/:@]+\.[^\s/:@.]+([/?#]|$)/.test(text) ? `https://${text}` : text;
  return /^https?:\/\/\S+$/i.test(address) && URL.canParse(address) ? address : null;
}
