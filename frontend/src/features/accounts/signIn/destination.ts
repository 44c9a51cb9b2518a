// Remembers where the user was going while their browser is away at the identity provider. A failed
// sign-in comes back with only an error code, and this lets another try lead to the same place.

export interface Destination {
  /** A path under the app's base. */
  page: string;
  /** The token of the invitation that the sign-in began with. */
  invite?: string;
}

const KEY = 'pansy.destination';

export function rememberDestination({ page, invite = '' }: Destination) {
  try {
    sessionStorage.setItem(KEY, String(new URLSearchParams({ page, invite })));
  } catch {
    // With storage blocked, another try leads to the front page.
  }
}

export function lastDestination(): Destination {
  try {
    const kept = new URLSearchParams(sessionStorage.getItem(KEY) ?? '');
    return { page: kept.get('page') ?? '', invite: kept.get('invite') || undefined };
  } catch {
    return { page: '' };
  }
}
