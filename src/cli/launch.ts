#!/usr/bin/env node
// The `pentacade` command. Parsing the program takes longer than starting Node, so the build compiles
// it ahead. Node's own cache for this, `module.enableCompileCache`, needs version 22.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { BYTECODE_SUFFIX, FIRST_PART, PARTS_FOLDER } from './bundle.ts';

const loaded = new Map<string, object>();

/** The `require` that the parts are given: for each other, and for Node's own modules. */
function load(name: string): unknown {
  if (!name.startsWith('./')) return require(name);
  const known = loaded.get(name);
  if (known) return known;

  const part = { exports: {} };
  const filename = join(__dirname, PARTS_FOLDER, name);
  const bytecode = filename + BYTECODE_SUFFIX;
  const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
  const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
  script.runInThisContext()(load, part, __filename);
  // esbuild exports by getters, which would halve the speed of a bot's run. No export ever changes.
  const values = { ...part.exports, __esModule: true };
  loaded.set(name, values);
  return values;
}

load(`./${FIRST_PART}`);
