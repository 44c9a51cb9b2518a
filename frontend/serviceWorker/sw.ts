// The service worker. It keeps one version of the app's own files on the device, so that the app
// opens with no network. It never answers for the API, and holds nothing of any user's.
import { cacheNames, clientsClaim } from 'workbox-core';
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;
/** Written in by `buildServiceWorker.ts`. */
declare const APP_FILES: PrecacheEntry[];

/**
 * The first step of the path of each page that works with no network. Every other address is left to
 * the network: the API, signing in, public links, the links in emails, and whatever a proxy serves
 * on the same host.
 */
const OFFLINE_PAGES = ['', 'gardens', 'plants', 'seeds', 'settings', 'admin'];

const { scope } = self.registration;

/** "gardens" for `/gardens/1/week`. Undefined for an address outside the app. */
function firstStep({ origin, pathname }: URL): string | undefined {
  const address = origin + pathname;
  return address.startsWith(scope) ? address.slice(scope.length).split('/')[0] : undefined;
}

const precache = new PrecacheController({
  plugins: [
    {
      // A proxy whose login has ended redirects to its own page, which must not be kept as the app.
      cacheWillUpdate: async ({ response }) => (response.ok ? response : null),
      requestWillFetch: async ({ request }) => new Request(request, { redirect: 'error' }),
    },
  ],
});
precache.addToCacheList(APP_FILES);

self.addEventListener('install', precache.install);

/** Other windows may still run an older version, and need its files. Then a later update removes them. */
async function removeOlderVersions(event: ExtendableEvent) {
  const windows = await self.clients.matchAll({ type: 'window' });
  if (windows.length <= 1) await precache.activate(event);
}
self.addEventListener('activate', (event) => event.waitUntil(removeOlderVersions(event)));

// A new version waits until the user takes it, or has closed every window of the old one.
self.addEventListener('message', ({ data }) => {
  if (data === 'takeOver') void self.skipWaiting();
});
clientsClaim();

// The page is kept with its headers, so its Content-Security-Policy still matches its nonce.
registerRoute(({ request, url }) => {
  const step = firstStep(url);
  return request.mode === 'navigate' && step !== undefined && OFFLINE_PAGES.includes(step);
}, precache.createHandlerBoundToURL('./'));

// An asset's name has a hash of its content in it, so this serves the windows of every version.
registerRoute(
  ({ url }) => firstStep(url) === 'assets',
  async ({ request }) => {
    const options = { cacheName: cacheNames.precache, ignoreVary: true };
    return (await caches.match(request, options)) ?? fetch(request);
  },
);

registerRoute(new PrecacheRoute(precache, { cleanURLs: false }));
