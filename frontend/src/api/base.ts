const base = new URL(document.baseURI);

/** The path that the app is mounted on: the server writes it into <base>. */
export const basePath = base.pathname;

/** The server's root, without a trailing slash. */
export const serverUrl = new URL(import.meta.env.VITE_API_URL || '.', base).href.replace(/\/$/, '');
