// The service worker. It takes over as soon as it has all of its files: a page that is open goes on with
// its own version, which is kept for as long as that page lives.
import { PAGE_FILE, type Release } from './release.ts';
import { ReleaseCache } from './release-cache.ts';

// TypeScript cannot have a worker's library of types beside the page's, so here is the little that is used.
interface LastingEvent {
  waitUntil(work: Promise<unknown>): void;
}

interface WorkerEvents {
  install: LastingEvent;
  activate: LastingEvent;
  message: LastingEvent & { readonly source: { postMessage(message: string): void } | null };
  fetch: { readonly request: Request; respondWith(response: Promise<Response>): void };
}

declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof WorkerEvents>(
    type: Type,
    listen: (event: WorkerEvents[Type]) => void,
  ): void;
};
/** The build fills this in. */
declare const RELEASE: Release;

const { registration } = self;
const cache = new ReleaseCache(registration.scope, RELEASE);

self.addEventListener('install', (event) => event.waitUntil(cache.fill().then(() => self.skipWaiting())));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

// A page asks for the version when it starts, which is when an older page may just have gone.
self.addEventListener('message', (event) => {
  event.source?.postMessage(RELEASE.version);
  const hasSuccessor = registration.installing !== null || registration.waiting !== null;
  if (!hasSuccessor) event.waitUntil(cache.dropUnusedVersions());
});

// Whatever is not one of the page's files, such as the leaderboard, is left to the browser.
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(registration.scope)) return;
  const path = request.url.slice(registration.scope.length).replace(/[?#].*/s, '') || PAGE_FILE;
  if (!cache.covers(path)) return;
  const stored = cache.find(path).catch(() => undefined);
  event.respondWith(stored.then((response) => response ?? fetch(request)));
});
