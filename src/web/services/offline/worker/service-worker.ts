// Keeps the whole site on the device. A new build takes over as soon as all of it has arrived, but only for pages
// that open from then on: an open page names its files by their hashes, and those stay until it has closed.
import { PrecacheController } from 'workbox-precaching';
import type { SiteFile } from '../site-file.ts';

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. */
declare const SITE_FILES: SiteFile[];

const FILES = SITE_FILES;
const SCOPE = self.registration.scope;

/** Here the server answers or refuses at once, and may have been rebuilt or replaced since the last visit. */
const IS_LOCAL = ['127.0.0.1', 'localhost'].includes(location.hostname);

const cacheName = `dokuz-tas ${SCOPE}`;
const precache = new PrecacheController({
  cacheName,
  plugins: [
    {
      // Or a file that once arrived damaged would come from the HTTP cache at every later try.
      requestWillFetch: async ({ request }) => new Request(request, { cache: 'no-cache' }),
      fetchDidSucceed: ({ response }) => ofThisBuild(response),
    },
  ],
});
precache.addToCacheList(FILES);

self.addEventListener('install', (event) => {
  event.waitUntil(precache.install(event).then(() => self.skipWaiting()));
});

// So that the page of the first visit can lose the network too.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET') return;
  const { origin, pathname, search } = new URL(request.url);
  const address = origin + pathname.replace(/\/index\.html$/, '/');
  if (precache.getCacheKeyForURL(address)) {
    event.respondWith(request.mode === 'navigate' ? openPage(event, address) : keptFile(event, address));
  } else if (precache.getCacheKeyForURL(`${address}/`)) {
    event.respondWith(Response.redirect(`${address}/${search}`));
  } else if (address.startsWith(`${SCOPE}assets/`)) {
    event.respondWith(fileOfOtherBuild(request, address));
  }
});

/** A host in mid-upload, or a cache in front of it, may hand out the page of another build. */
async function ofThisBuild(response: Response): Promise<Response> {
  if (!response.headers.get('content-type')?.startsWith('text/html')) return response;
  const named = (await response.clone().text()).match(/(?<="\.\.?\/)assets\/[^"]+/g);
  if (named?.every((file) => precache.getCacheKeyForURL(file))) return response;
  throw new Error(`${response.url} does not belong to this build`);
}

async function openPage(event: FetchEvent, address: string): Promise<Response> {
  // Before the answer, since afterwards this very page counts as open.
  if (await isUnused()) event.waitUntil(precache.activate(event));
  return IS_LOCAL ? fetch(event.request).catch(() => keptFile(event, address)) : keptFile(event, address);
}

/** Whether the files of other builds can go: no page is open, and no newer build is on its way into the cache. */
async function isUnused(): Promise<boolean> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = self.registration;
  return !installing && !waiting && !pages.some(({ url }) => url.startsWith(SCOPE));
}

function keptFile(event: FetchEvent, address: string): Promise<Response> {
  const cacheKey = precache.getCacheKeyForURL(address) ?? address;
  const params = { cacheKey, integrity: precache.getIntegrityForCacheKey(cacheKey) };
  // A broken cache is no reason to keep the network's answer from the page.
  return precache.strategy.handle({ event, request: address, params }).catch(() => fetch(event.request));
}

async function fileOfOtherBuild(request: Request, address: string): Promise<Response> {
  return (await caches.match(address, { cacheName }).catch(() => undefined)) ?? fetch(request);
}
