import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { programPath } from '../support/terminal.ts';

/** An empty folder and an empty home in which to run the built program, removed after the test. */
export function newDesk() {
  const folder = mkdtempSync(join(tmpdir(), 'pentacade-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const home = join(folder, '.home');
  const path = (name: string) => join(folder, name);

  function run(...args: string[]) {
    const env = { ...process.env, PENTACADE_HOME: home, PENTACADE_DB: undefined, PENTACADE_PAGE: undefined };
    const { status, stdout, stderr } = spawnSync(process.execPath, [programPath(), ...args], {
      cwd: folder,
      env,
      encoding: 'utf8',
      timeout: 50_000,
    });
    return { status, stdout, stderr };
  }

  return {
    folder,
    home,
    path,
    run,
    json(...args: string[]) {
      const lines = run(...args, '--json').stdout.match(/.+/g) ?? [];
      return lines.map((line) => JSON.parse(line));
    },
    read: (name: string) => readFileSync(path(name), 'utf8'),
    write(name: string, content: string | Uint8Array) {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(name), content);
    },
  };
}
