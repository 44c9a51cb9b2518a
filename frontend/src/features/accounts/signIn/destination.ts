/** What a sign-in through the identity provider is for. */
export interface Destination {
  /** A path under the app's base. */
  page: string;
  invite?: string;
}

const KEY = 'pansy.destination';

/** A failed sign-in comes back with its reason alone, so the tab keeps the rest for another try. */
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
