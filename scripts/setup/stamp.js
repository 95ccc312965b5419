// Tells whether dist/ was built from the sources as they are now. Dates would not: git resets them.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../root.js';

const STAMP = join(ROOT, 'dist/.built-from');
const PRODUCTS = ['dist/cli/pentacade.js', 'dist/lib/index.js', 'dist/web/index.html'];
const SOURCE_FOLDERS = ['src', 'scripts/build'];
const SETTINGS = ['package.json', 'package-lock.json', 'tsconfig.json', 'vite.config.ts'];
const TEST_FILE = /\.(test|fixture)\.tsx?$/;

/** @returns {string} */
export function fingerprintSources() {
  const sources = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  );
  const hash = createHash('sha256');
  for (const name of [...SETTINGS, ...sources].filter((source) => !TEST_FILE.test(source)).sort()) {
    const path = join(ROOT, name);
    if (statSync(path, { throwIfNoEntry: false })?.isFile())
      hash.update(`${name}\0`).update(readFileSync(path));
  }
  return hash.digest('hex');
}

/** @returns {boolean} */
export function isBuildCurrent() {
  const isWhole = existsSync(STAMP) && PRODUCTS.every((product) => existsSync(join(ROOT, product)));
  return isWhole && readFileSync(STAMP, 'utf8') === fingerprintSources();
}

/** @returns {void} */
export function removeStamp() {
  rmSync(STAMP, { force: true });
}

/**
 * @param {string} fingerprint Taken before the build, so that an edit made during it counts as new.
 * @returns {void}
 */
export function writeStamp(fingerprint) {
  writeFileSync(STAMP, fingerprint);
}
