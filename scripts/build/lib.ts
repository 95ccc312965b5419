// The library that programs import: ES modules, and their type declarations.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../root.js';
import { refuseForeignCode } from './foreign-code.ts';
import { licenceNotices, NOTICES_FILE } from './notices.ts';

/** By the name of the built module. `exports` in package.json points to them. */
const ENTRIES = { index: 'src/index.ts', outpost: 'src/games/outpost/rules/api.ts' };
const HOST_CODE = /^src\/(web|terminal|cabinet|cli|draw)\//;

export async function buildLib(folder: string): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ENTRIES,
    outdir: folder,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'neutral',
    mainFields: ['module', 'main'],
    target: 'es2022',
    logLevel: 'warning',
    metafile: true,
  });
  const sources = Object.keys(metafile.inputs);
  refuseForeignCode('dist/lib', sources, HOST_CODE);
  writeFileSync(join(folder, NOTICES_FILE), licenceNotices(sources));
  await declareTypes(join(folder, 'types'));
}

async function declareTypes(outDir: string): Promise<void> {
  const { default: ts } = await import('typescript');
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT);
  const program = ts.createProgram(
    Object.values(ENTRIES).map((entry) => join(ROOT, entry)),
    // Checking is the type checker's step; here it would only slow every build.
    {
      ...options,
      outDir,
      rootDir: join(ROOT, 'src'),
      types: [],
      noCheck: true,
      noEmit: false,
      declaration: true,
      emitDeclarationOnly: true,
    },
  );
  if (program.emit().emitSkipped) throw new Error("The library's types could not be written");
}
