const LOOPBACK = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/;

/** Whether a link leads each computer to itself, as those of a server with no settings do. */
export const isLocalOnly = (url: string) => LOOPBACK.test(new URL(url).hostname);

/** The address that a calendar app subscribes to. Over `http` it would import a copy. */
export const subscription = (url: string) => url.replace(/^https?:/, 'webcal:');
