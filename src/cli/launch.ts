#!/usr/bin/env node
// The `pentacade` command. Parsing the program takes longer than starting Node, so the build compiles
// it ahead. Node's own cache for this, `module.enableCompileCache`, needs version 22.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { BUNDLE_FILE, BYTECODE_FILE } from './bundle.ts';

const filename = join(__dirname, BUNDLE_FILE);
const bytecode = join(__dirname, BYTECODE_FILE);
const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;

new Script(readFileSync(filename, 'utf8'), { filename, cachedData }).runInThisContext()(require, filename);
