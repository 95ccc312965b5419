import { readFileSync, writeFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { constants, gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';
import { ROOT } from '../root.js';
import { refuseForeignCode } from './foreign-code.ts';
import { licenceNotices, NOTICES_FILE } from './notices.ts';
import { filesIn, makeWorkOffline } from './offline.ts';

const PAGE_SOURCE = join(ROOT, 'src/web');
const TERMINAL_CODE = /^src\/(terminal|(draw|starter|games\/[^/]+)\/cells)\//;
const COMPRESSIBLE = /\.(js|css)$/;

export async function buildWeb(folder: string): Promise<void> {
  const { build } = await import('vite');
  const sources: string[] = [];
  await build({
    configFile: join(ROOT, 'vite.config.ts'),
    root: PAGE_SOURCE,
    logLevel: 'warn',
    build: { outDir: folder },
    plugins: [listSources(sources)],
  });
  refuseForeignCode('dist/web', sources, TERMINAL_CODE);
  writeFileSync(join(folder, NOTICES_FILE), licenceNotices(sources));
  makeWorkOffline(folder);
  compress(folder);
}

/** Beside each script and style sheet, so that the server need not spend time on it. */
function compress(folder: string): void {
  for (const path of filesIn(folder).filter((file) => COMPRESSIBLE.test(file))) {
    const packed = gzipSync(readFileSync(join(folder, path)), { level: constants.Z_BEST_COMPRESSION });
    writeFileSync(join(folder, `${path}.gz`), packed);
  }
}

/** Collects the files that went into the page, fonts included, by their paths from the checkout. */
function listSources(sources: string[]): Plugin {
  return {
    name: 'list-sources',
    generateBundle(_, bundle) {
      for (const output of Object.values(bundle)) {
        const paths = output.type === 'chunk' ? output.moduleIds : output.originalFileNames;
        const files = paths.filter((path) => !path.startsWith('\0'));
        sources.push(...files.map((path) => relative(ROOT, resolve(PAGE_SOURCE, path)).replaceAll(sep, '/')));
      }
    },
  };
}
