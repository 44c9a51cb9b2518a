// What can be told from the address of a link that the user is about to pass on.

const LOOPBACK = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/;

/** Whether a link works only on the server's own computer, as it does with the default settings. */
export const isLocalOnly = (url: string) => LOOPBACK.test(new URL(url).hostname);

/** A calendar app subscribes to a `webcal:` address. Given `http:`, it would import a copy. */
export const calendarSubscriptionUrl = (url: string) => url.replace(/^https?:/, 'webcal:');
