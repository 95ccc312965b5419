import { readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { ROOT } from '../root.js';

/** The product's code, without its tests, by paths such as `src/engine/game.ts`. */
export function sourceFiles(): string[] {
  return readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' })
    .map((name) => `src/${name.replaceAll(sep, '/')}`)
    .filter((path) => /\.tsx?$/.test(path) && !/\.(test|fixture)\.tsx?$/.test(path));
}

/** Ends a check: prints its faults and fails, or says what passed. */
export function conclude(faults: readonly string[], passed: string): void {
  if (faults.length === 0) console.log(passed);
  for (const fault of faults) console.error(fault);
  process.exitCode = faults.length === 0 ? 0 : 1;
}
