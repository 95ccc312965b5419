import { cacheName, PAGE_FILE, type Release } from './release.ts';

/** The build names these after their content, so a copy from any version will do. */
const HASHED_FILES = 'assets/';
/** A stored file is the same whoever asks, whatever the host said when it sent it. */
const ANY_ASKER = { ignoreVary: true };

/** One version's files, kept in the browser beside those of the versions that open pages still run. */
export class ReleaseCache {
  private readonly name: string;

  constructor(
    /** With a slash at its end. */
    private readonly folder: string,
    private readonly release: Release,
  ) {
    this.name = cacheName(folder, release.version);
  }

  /** One file at a time, to leave the line to the player. After a failure, the next try goes on from there. */
  async fill(): Promise<void> {
    const cache = await caches.open(this.name);
    for (const path of this.release.files) {
      await cache.put(this.folder + path, (await this.find(path)) ?? (await this.download(path)));
    }
  }

  /** Whether a path is one that some version may have stored. */
  covers(path: string): boolean {
    return path.startsWith(HASHED_FILES) || this.release.files.includes(path);
  }

  find(path: string): Promise<Response | undefined> {
    const where = path.startsWith(HASHED_FILES) ? {} : { cacheName: this.name };
    return caches.match(this.folder + path, { ...ANY_ASKER, ...where });
  }

  async dropUnusedVersions(): Promise<void> {
    const { held = [] } = await navigator.locks.query();
    const wanted = [this.name, ...held.map(({ name }) => name)];
    const stored = (await caches.keys()).filter((name) => name.startsWith(cacheName(this.folder, '')));
    await Promise.all(stored.filter((name) => !wanted.includes(name)).map((name) => caches.delete(name)));
  }

  private async download(path: string): Promise<Response> {
    const response = await fetch(this.folder + path, {
      cache: path.startsWith(HASHED_FILES) ? 'default' : 'no-cache',
    });
    if (!response.ok || !(await this.isGenuine(path, response))) {
      throw new Error(`The host does not have ${path} of version ${this.release.version}`);
    }
    // A browser refuses a stored page that came by a redirect, and a new response has not.
    return new Response(response.body, { headers: response.headers });
  }

  /** While it is being updated a host may still have the old page, and some send the page for a missing file. */
  private async isGenuine(path: string, response: Response): Promise<boolean> {
    if (path === PAGE_FILE) return (await response.clone().text()).includes(this.release.version);
    return !response.headers.get('Content-Type')?.startsWith('text/html');
  }
}
