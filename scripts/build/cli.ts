import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { build, type CommonOptions, type OutputFile, type Plugin, transform } from 'esbuild';
import {
  BYTECODE_SUFFIX,
  FIRST_PART,
  PARTS_FOLDER,
  THREAD_LAUNCHER,
  THREAD_PART,
  VERIFIER_LAUNCHER,
  VERIFIER_PART,
} from '../../src/cli/bundle.ts';
import { ROOT } from '../root.js';
import { loadOnFirstUse } from './first-use.ts';
import { refuseForeignCode } from './foreign-code.ts';
import { ABSENT_ART, CANVAS_ART } from './host-art.ts';
import { licenceNotices, NOTICES_FILE } from './notices.ts';
import { findPoolThread, POOL_THREAD, POOL_THREAD_FILE } from './piscina.ts';

const BROWSER_CODE = /^src\/web\/|\/canvas\//;

/** CommonJS, because Node takes longer to start its loader of ES modules than to run the program. */
const FOR_NODE = {
  format: 'cjs',
  platform: 'node',
  target: 'node20.19',
  logLevel: 'warning',
} satisfies CommonOptions;

const withoutCanvasArt: Plugin = {
  name: 'leave out canvas art',
  setup: (bundler) => bundler.onResolve({ filter: CANVAS_ART }, () => ({ path: ABSENT_ART })),
};

export async function buildCli(folder: string): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(join(folder, PARTS_FOLDER), { recursive: true });
  const { parts, sources } = await splitProgram(join(folder, PARTS_FOLDER));
  refuseForeignCode('dist/cli', sources, BROWSER_CODE);
  refuseChangingExports(sources);
  await Promise.all(parts.map(writePart));
  await buildLauncher('src/cli/launch.ts', join(folder, 'pentacade.js'));
  await buildLauncher('src/cli/launch-thread.ts', join(folder, THREAD_LAUNCHER));
  await buildLauncher('src/cli/launch-verifier.ts', join(folder, VERIFIER_LAUNCHER));
  await build({
    ...FOR_NODE,
    ...POOL_THREAD,
    absWorkingDir: ROOT,
    bundle: true,
    outfile: join(folder, POOL_THREAD_FILE),
  });
  writeFileSync(join(folder, 'package.json'), '{ "type": "commonjs" }\n');
  writeFileSync(join(folder, NOTICES_FILE), licenceNotices(sources));
  if (relative(ROOT, folder).startsWith('..')) lendLibsql(folder);
}

/** It is not bundled, and a program that is built outside the checkout has no other way to find it. */
function lendLibsql(folder: string): void {
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(join(ROOT, 'node_modules/libsql'), join(folder, 'node_modules/libsql'), 'junction');
}

async function buildLauncher(source: string, outfile: string): Promise<void> {
  await build({ ...FOR_NODE, absWorkingDir: ROOT, bundle: true, entryPoints: [source], outfile });
}

/** Cuts at every `import()`, so that a start reads nothing of the other commands and games. */
async function splitProgram(outdir: string): Promise<{ parts: OutputFile[]; sources: string[] }> {
  const { outputFiles, metafile } = await build({
    ...FOR_NODE,
    absWorkingDir: ROOT,
    bundle: true,
    entryPoints: {
      [FIRST_PART]: 'src/cli/main.ts',
      [THREAD_PART]: 'src/cli/sim/thread.ts',
      [VERIFIER_PART]: 'src/cli/verifier-thread.ts',
    },
    outdir,
    // esbuild splits only ES modules.
    format: 'esm',
    splitting: true,
    // jsonc-parser's `main` loads its parts in a way that no bundler can follow.
    mainFields: ['module', 'main'],
    external: [
      // Native, so it is installed beside the program. pg asks for its own native part only if told to.
      'libsql',
      'pg-native',
    ],
    // fflate builds its tables as it loads. Its entry for Node differs only in loading worker threads too.
    plugins: [
      loadOnFirstUse('fflate', 'fflate/browser', ['deflateSync', 'inflateSync', 'Inflate']),
      findPoolThread,
      withoutCanvasArt,
    ],
    write: false,
    metafile: true,
  });
  const sources = Object.values(metafile.outputs).flatMap(({ inputs, imports }) => [
    ...Object.keys(inputs),
    ...imports.filter(({ external }) => external).map(({ path }) => path),
  ]);
  return { parts: outputFiles, sources };
}

/** The launcher copies each part's exports once, so a later change to one would go unseen. */
function refuseChangingExports(sources: readonly string[]): void {
  const own = new Set(sources.filter((source) => source.startsWith('src/')));
  const culprit = [...own].find((source) => /^export let /m.test(readFileSync(join(ROOT, source), 'utf8')));
  if (culprit) throw new Error(`${culprit} has an "export let", which the launcher cannot follow`);
}

async function writePart({ path, text }: OutputFile): Promise<void> {
  const { code } = await transform(text, {
    ...FOR_NODE,
    banner: '(function (require, module, __filename, importModule) {"use strict";',
    footer: '})',
    supported: { 'dynamic-import': false },
    minifyWhitespace: true,
    lineLimit: 200,
  });
  writeFileSync(path, code);
  writeFileSync(path + BYTECODE_SUFFIX, compile(code, path));
}

/** V8 leaves a function uncompiled until it is called, unless told otherwise. */
function compile(code: string, filename: string): Buffer {
  setFlagsFromString('--no-lazy');
  const script = new Script(code, { filename });
  // Bytecode is accepted only under the flags that were set when it was saved.
  setFlagsFromString('--lazy');
  return script.createCachedData();
}
