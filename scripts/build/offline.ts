// Gives a built page its version and its service worker.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { buildSync } from 'esbuild';
import { PAGE_FILE, type Release, VERSION_TAG, WORKER_FILE } from '../../src/web/offline/release.ts';
import { ROOT } from '../root.js';

const VERSION_DIGITS = 12;
/** The leaderboard's answers are never kept, nor is what stands in for them on a static host. */
const API_FOLDER = 'api/';

/** By their paths from the folder, as an address has them. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'))
    .sort();
}

/** The version follows from the files, so a build that changes nothing is no update. */
export function makeWorkOffline(folder: string): void {
  const files = filesIn(folder).filter((path) => !path.startsWith(API_FOLDER));
  const hash = createHash('sha256');
  for (const path of files) hash.update(path).update(readFileSync(join(folder, path)));
  const release: Release = { version: hash.digest('hex').slice(0, VERSION_DIGITS), files };

  const page = join(folder, PAGE_FILE);
  const tag = `<meta name="${VERSION_TAG}" content="${release.version}" />`;
  writeFileSync(page, readFileSync(page, 'utf8').replace('</head>', `  ${tag}\n  </head>`));
  buildSync({
    entryPoints: [join(ROOT, 'src/web/offline/worker.ts')],
    outfile: join(folder, WORKER_FILE),
    bundle: true,
    minify: true,
    target: 'es2022',
    define: { RELEASE: JSON.stringify(release) },
  });
}
