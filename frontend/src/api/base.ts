// Where the app is mounted, and where its server is. The two differ for a front end that is hosted
// apart.

const base = new URL(document.baseURI);

/** The path that the app is mounted on: the server writes it into <base>. */
export const basePath = base.pathname;

/** The page now open, as a path under the app's base. */
export const currentPage = () => location.href.slice(base.href.length);

/** The server's root, without a trailing slash. */
export const serverUrl = new URL(import.meta.env.VITE_API_URL || '.', base).href.replace(/\/$/, '');

/** How to name one of this app's pages to the server, which reads a bare path as its own. */
export const pageForServer = (page: string) =>
  import.meta.env.VITE_API_URL ? `${base.href}${page}` : page;
