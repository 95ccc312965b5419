// Follows docs/new-game.md in a copy of the project.
import { execFile } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../../scripts/root.js';
import { manual } from '../support/manual.ts';

const PROJECT = ['src', 'scripts', 'examples', 'package.json', 'tsconfig.json', 'vite.config.ts'];
const GUIDE = manual('new-game.md');

/** Each block of TypeScript names its file in its first line. The first is the catalogue's entry. */
export const EXCERPTS = [...GUIDE.matchAll(/```ts\n(?:\/\/ (\S+)\n)?(.*?)```/gs)].map(([, file, code]) => ({
  file,
  code,
}));

/** Returns the path of the built program. */
export async function buildWithExample(folder: string) {
  for (const name of PROJECT) cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');

  const [, from, to] = /cp -r (\S+) (\S+)/.exec(GUIDE);
  cpSync(join(folder, from), join(folder, to), { recursive: true });
  const catalogue = join(folder, /`CATALOGUE` in `(\S+)`/.exec(GUIDE)[1]);
  writeFileSync(catalogue, readFileSync(catalogue, 'utf8').replace(/^];$/m, `${EXCERPTS[0].code}];`));

  const build = ['--import', 'tsx', 'scripts/build.ts', '--only'];
  const run = promisify(execFile);
  await Promise.all(['cli', 'web'].map((part) => run(process.execPath, [...build, part], { cwd: folder })));
  return join(folder, 'dist/cli/pentacade.js');
}
