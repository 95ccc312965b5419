import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../root.js';
import { refuseForeignCode } from './foreign-code.ts';
import { licenceNotices, NOTICES_FILE } from './notices.ts';

const BROWSER_CODE = /^src\/web\/|\/canvas\//;

/** Bundled CommonJS packages call `require` for Node's own modules. */
const COMMONJS_BRIDGE = [
  "import { createRequire as bridgeRequire } from 'node:module';",
  'const require = bridgeRequire(import.meta.url);',
].join(' ');

export async function buildCli(folder: string): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: { pentacade: 'src/cli/main.ts' },
    outdir: folder,
    // All in one folder, so that any of them finds the page at ../web.
    chunkNames: '[name]-[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    // jsonc-parser's `main` loads its parts in a way that no bundler can follow.
    mainFields: ['module', 'main'],
    // The catalogue's table of canvas art is dropped as unused, but esbuild would still make its chunks.
    external: ['*/canvas/art.ts'],
    banner: { js: COMMONJS_BRIDGE },
    // write-file-atomic mixes this into the names of its temporary files.
    define: { __filename: 'import.meta.url' },
    metafile: true,
    logLevel: 'warning',
  });
  const outputs = Object.values(metafile.outputs);
  const sources = outputs.flatMap((output) => Object.keys(output.inputs));
  const imported = outputs.flatMap((output) => output.imports.filter(({ external }) => external));
  refuseForeignCode('dist/cli', [...sources, ...imported.map(({ path }) => path)], BROWSER_CODE);
  // Says that these files are modules, wherever the folder is put.
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }\n');
  writeFileSync(join(folder, NOTICES_FILE), licenceNotices(sources));
}
