// Installs and builds whatever is missing or stale. It is plain JavaScript with no dependencies,
// because on a fresh clone there is nothing else to run it with.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../root.js';
import { isBuildCurrent } from './stamp.js';

/**
 * No package needs its install script. The rest undoes what the npm that called us may have been told,
 * as by `npm install --global` or `npm pack --dry-run`.
 */
const INSTALL = 'npm ci --ignore-scripts --include=dev --global=false --dry-run=false --no-audit --no-fund';
const BUILD = 'npm run --silent --global=false build';

/**
 * @param {string} path From the checkout.
 * @returns {string}
 */
function read(path) {
  return readFileSync(join(ROOT, path), 'utf8');
}

/** @returns {boolean} */
function areDependenciesCurrent() {
  /** @type {Record<string, { version: string, optional?: boolean }>} */
  const locked = JSON.parse(read('package-lock.json')).packages;
  return Object.entries(locked).every(([folder, { version, optional }]) => {
    const manifest = join(folder, 'package.json');
    if (folder === '' || optional) return true;
    return existsSync(join(ROOT, manifest)) && JSON.parse(read(manifest)).version === version;
  });
}

/**
 * All is written to standard error, since scripts read what `npm pack` prints.
 * @param {string} doing
 * @param {string} command
 * @returns {void}
 */
function step(doing, command) {
  console.error(`${doing}...`);
  const { status } = spawnSync(command, {
    cwd: ROOT,
    shell: true,
    stdio: ['ignore', process.stderr, 'inherit'],
  });
  if (status === 0) return;
  console.error(`${doing} failed: see above.`);
  process.exit(1);
}

if (!areDependenciesCurrent()) step('Installing dependencies', INSTALL);
if (!isBuildCurrent()) step('Building Pentacade', BUILD);
