import { writeFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import type { Plugin } from 'vite';
import { ROOT } from '../root.js';
import { refuseForeignCode } from './foreign-code.ts';
import { licenceNotices, NOTICES_FILE } from './notices.ts';

const PAGE_SOURCE = join(ROOT, 'src/web');
const TERMINAL_CODE = /^src\/(terminal|draw\/cells|games\/[^/]+\/cells)\//;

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
