import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { type BuildOptions, build } from 'esbuild';
import { BUNDLE_FILE, BYTECODE_FILE } from '../../src/cli/bundle.ts';
import { ROOT } from '../root.js';
import { refuseForeignCode } from './foreign-code.ts';
import { licenceNotices, NOTICES_FILE } from './notices.ts';

const BROWSER_CODE = /^src\/web\/|\/canvas\//;

/** CommonJS, because Node takes longer to start its loader of ES modules than to run the program. */
const FOR_NODE = {
  absWorkingDir: ROOT,
  bundle: true,
  format: 'cjs',
  platform: 'node',
  target: 'node20.19',
  logLevel: 'warning',
} satisfies BuildOptions;

export async function buildCli(folder: string): Promise<void> {
  const bundle = join(folder, BUNDLE_FILE);
  rmSync(folder, { recursive: true, force: true });
  const sources = await bundleProgram(bundle);
  refuseForeignCode('dist/cli', sources, BROWSER_CODE);
  await build({ ...FOR_NODE, entryPoints: ['src/cli/launch.ts'], outfile: join(folder, 'pentacade.js') });
  writeFileSync(join(folder, BYTECODE_FILE), compile(bundle));
  writeFileSync(join(folder, 'package.json'), '{ "type": "commonjs" }\n');
  writeFileSync(join(folder, NOTICES_FILE), licenceNotices(sources));
}

/** One file, in which a module behind `import()` still runs only when asked for. Returns what it draws on. */
async function bundleProgram(outfile: string): Promise<string[]> {
  const { metafile } = await build({
    ...FOR_NODE,
    entryPoints: ['src/cli/main.ts'],
    outfile,
    banner: { js: '(function (require, __filename) {' },
    footer: { js: '})' },
    supported: { 'dynamic-import': false },
    // jsonc-parser's `main` loads its parts in a way that no bundler can follow.
    mainFields: ['module', 'main'],
    // The catalogue's table of canvas art is dropped as unused, but esbuild would keep what it points to.
    external: ['*/canvas/art.ts'],
    minifyWhitespace: true,
    lineLimit: 200,
    metafile: true,
  });
  return Object.values(metafile.outputs).flatMap(({ inputs, imports }) => [
    ...Object.keys(inputs),
    ...imports.map(({ path }) => path),
  ]);
}

/** V8 leaves a function uncompiled until it is called, unless told otherwise. */
function compile(filename: string): Buffer {
  setFlagsFromString('--no-lazy');
  const script = new Script(readFileSync(filename, 'utf8'), { filename });
  // Bytecode is accepted only under the flags that were set when it was saved.
  setFlagsFromString('--lazy');
  return script.createCachedData();
}
