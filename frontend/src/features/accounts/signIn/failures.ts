// The words for each way in which a sign-in through the identity provider can fail.
import type { Capabilities } from '../../../api/types';

/** For someone whom the identity provider knows, and who can't make an account here. */
export const whyNoAccount = (registration: Capabilities['registration']) =>
  registration === 'closed'
    ? 'This server takes no new accounts.'
    : 'A new account needs an invitation link. Ask whoever runs this server for one.';

const REASONS = new Map(
  Object.entries({
    cancelled:
      'The sign-in was cancelled, or your identity provider turned it down. You can try again.',
    expired: 'The sign-in took too long, or began in another browser. Try again.',
    provider_unavailable:
      'Your identity provider can’t be reached just now. Try again in a few minutes.',
    misconfigured:
      'This server and the identity provider aren’t set up to agree. Tell whoever runs the server: its log names the setting.',
    invalid_token:
      'The identity provider’s answer couldn’t be verified. Try again, and tell whoever runs the server if it keeps happening.',
    not_in_group: 'You aren’t in a group that may use this server. Ask whoever runs it to add you.',
    invalid_invitation:
      'That invitation has expired, has been used or withdrawn, or was made before your place in the garden changed. Ask for a new one.',
    identity_taken:
      'That identity already has another account here. To link it to this one, sign in with it and delete that account first.',
    not_signed_in:
      'You were signed out before the link was made. Sign in, and link again from Settings.',
  }),
);

/** `code` comes from the page's address, where anyone can write it, so it is never shown. */
export function failureReason(code: string, registration: Capabilities['registration']) {
  if (code === 'registration_closed')
    return `You have no account here. ${whyNoAccount(registration)}`;
  return (
    REASONS.get(code) ??
    'Something went wrong while signing in. Try again, and tell whoever runs the server if it keeps happening.'
  );
}
