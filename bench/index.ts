// Runs every benchmark in this folder, or those named: `npm run bench -- terminal`.
import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { basename } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { reasonOf } from '../src/engine/refusal.ts';
import type { Figure } from './figure.ts';

interface Benchmark {
  measure(): Promise<Figure[]>;
}

const FOLDER = new URL('.', import.meta.url);

/** Told by their text, so that a helper is never run just to see what it exports. */
function benchmarkNames(): string[] {
  return readdirSync(FOLDER)
    .filter((file) => file.endsWith('.ts'))
    .filter((file) =>
      /^export (async )?function measure\(/m.test(readFileSync(new URL(file, FOLDER), 'utf8')),
    )
    .map((file) => basename(file, '.ts'));
}

/** Rules are timed as they ship, bundled. Run from source, each closure also pays for being given its name. */
async function addressOf(name: string): Promise<string> {
  const source = new URL(`${name}.ts`, FOLDER);
  if (!name.endsWith('-rules')) return source.href;
  const outfile = fileURLToPath(new URL(`../node_modules/.cache/bench/${name}.mjs`, FOLDER));
  const entryPoints = [fileURLToPath(source)];
  await build({ entryPoints, outfile, bundle: true, format: 'esm', platform: 'node', packages: 'external' });
  return pathToFileURL(outfile).href;
}

function verdictOf({ met }: Figure): string {
  if (met === undefined) return '';
  return met ? 'met' : 'MISSED';
}

function table(figures: readonly Figure[]): string {
  const rows = figures.map((figure) => [figure.name, figure.value, figure.target ?? '', verdictOf(figure)]);
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const lines = rows.map((row) => row.map((cell, column) => cell.padEnd(widthOf(column))).join('   '));
  return lines.map((line) => `  ${line.trimEnd()}`).join('\n');
}

const known = benchmarkNames();
const named = process.argv.slice(2);
const stranger = named.find((name) => !known.includes(name));
if (stranger !== undefined) {
  console.error(`There is no benchmark "${stranger}"; there are: ${known.join(', ')}`);
  process.exit(2);
}

console.log(
  `Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model ?? 'an unnamed processor'}`,
);
// One at a time: side by side they would slow each other.
for (const name of named.length > 0 ? named : known) {
  console.log(`\n${name}`);
  try {
    const benchmark: Benchmark = await import(await addressOf(name));
    console.log(table(await benchmark.measure()));
  } catch (error) {
    console.error(`  failed: ${reasonOf(error)}`);
    process.exitCode = 1;
  }
}
