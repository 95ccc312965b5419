import type { Cabinet } from '../../cabinet/cabinet.ts';
import { cacheName, VERSION_TAG, WORKER_FILE } from './release.ts';

/** An installed app may stay open for weeks, and the browser itself looks only when a page loads. */
const LOOK_INTERVAL_MS = 60 * 60 * 1000;
/** In the tab's own storage: the version for which it was last reloaded. */
const EXPECTED_VERSION = 'pentacade-update';

/** Has the arcade stored for use offline, and moves to a newer version when that costs the player nothing. */
export class Updater {
  /** The version that a reload would bring, once the service worker has said. */
  private storedVersion: string | undefined;
  private news: string | undefined;

  private constructor(
    private readonly cabinet: Cabinet,
    private readonly version: string,
  ) {
    // The lock is never let go, so it tells the worker for how long this version's files are needed.
    const name = cacheName(new URL('.', location.href).href, version);
    navigator.locks.request(name, { mode: 'shared' }, () => new Promise(() => undefined)).catch(ignore);
    if (sessionStorage.getItem(EXPECTED_VERSION) === version) {
      sessionStorage.removeItem(EXPECTED_VERSION);
      cabinet.notify('Pentacade has been updated.');
    }
  }

  /** Nothing over plain HTTP, in development, or where the browser lets the page store nothing. */
  static for(cabinet: Cabinet): Updater | undefined {
    const version = document.querySelector<HTMLMetaElement>(`meta[name="${VERSION_TAG}"]`)?.content;
    try {
      return version && navigator.serviceWorker && navigator.locks
        ? new Updater(cabinet, version)
        : undefined;
    } catch {
      return undefined;
    }
  }

  /** Starts the download of all that is not yet stored. If that fails the arcade still works online. */
  start(): void {
    const workers = navigator.serviceWorker;
    const askVersion = (): void => workers.controller?.postMessage('version');
    let isFirstVisit = workers.controller === null;
    workers.addEventListener('controllerchange', () => {
      if (isFirstVisit) this.news = 'Pentacade now works offline too.';
      isFirstVisit = false;
      askVersion();
    });
    workers.addEventListener('message', ({ data }) => {
      this.storedVersion = String(data);
      this.takeChance();
    });
    askVersion();

    lookForUpdate();
    setInterval(lookForUpdate, LOOK_INTERVAL_MS);
    window.addEventListener('online', lookForUpdate);
    document.addEventListener('visibilitychange', lookForUpdate);
  }

  /** Call it whenever the player may have moved to another screen. */
  takeChance(): void {
    const { cabinet, news, storedVersion } = this;
    if (storedVersion === undefined || !this.isPlayerIdle) return;
    if (storedVersion !== this.version) {
      cabinet.flush().then(() => this.reloadInto(storedVersion));
    } else if (news) {
      this.news = undefined;
      cabinet.notify(news);
    }
  }

  private get isPlayerIdle(): boolean {
    return this.cabinet.isAtRest && !(document.activeElement instanceof HTMLInputElement);
  }

  /** Once for each version: if a reload does not bring it, neither would a second. */
  private reloadInto(version: string): void {
    if (!this.isPlayerIdle || sessionStorage.getItem(EXPECTED_VERSION) === version) return;
    sessionStorage.setItem(EXPECTED_VERSION, version);
    location.reload();
  }
}

function lookForUpdate(): void {
  if (document.hidden || !navigator.onLine) return;
  navigator.serviceWorker
    .register(WORKER_FILE, { updateViaCache: 'none' })
    .then((registration) => (registration.installing ? undefined : registration.update()))
    .catch(ignore);
}

function ignore(): void {
  // The next visit tries again.
}
