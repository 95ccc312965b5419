// Parsing the program takes longer than starting Node, so the build compiles it ahead.
// Node's own cache for this, `module.enableCompileCache`, needs version 22.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { BYTECODE_SUFFIX, PARTS_FOLDER } from './bundle.ts';

const loaded = new Map<string, object>();

/** Code that is run from a `Script` has no `import()` of its own, so the parts are lent this file's. */
function importModule(url: string): Promise<unknown> {
  return import(url);
}

/** The `require` that the parts are given: for each other, and for Node's own modules. */
export function loadPart(name: string): unknown {
  if (!name.startsWith('./')) return require(name);
  const known = loaded.get(name);
  if (known) return known;

  const part = { exports: {} };
  const filename = join(__dirname, PARTS_FOLDER, name);
  const bytecode = filename + BYTECODE_SUFFIX;
  const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
  const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
  script.runInThisContext()(loadPart, part, __filename, importModule);
  // esbuild exports by getters, which would halve the speed of a bot's run. No export ever changes.
  const values = { ...part.exports, __esModule: true };
  loaded.set(name, values);
  return values;
}
