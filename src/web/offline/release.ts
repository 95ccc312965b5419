// What the build, the page and the service worker agree on.

export interface Release {
  readonly version: string;
  /** All that the page may ask for, from its own folder. */
  readonly files: readonly string[];
}

export const PAGE_FILE = 'index.html';
export const WORKER_FILE = 'service-worker.js';
/** The name of the `meta` element in which a built page has its version. */
export const VERSION_TAG = 'pentacade-version';

/**
 * Of a version's cache, and of the lock that each open page holds on it. Arcades in different folders of one
 * host share their storage, so it starts with the folder's address.
 */
export function cacheName(folder: string, version: string): string {
  return `${folder} ${version}`;
}
