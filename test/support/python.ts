import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { programPath } from './terminal.ts';

const EXECUTABLE = 0o755;
const PATIENCE_MS = 120_000;

/** Runs `python3` with the built program on its PATH as `pentacade`, and gives what it printed. */
export function runPython(...args: string[]): string {
  const folder = mkdtempSync(join(tmpdir(), 'pentacade-'));
  try {
    const command = `#!/bin/sh\nexec "${process.execPath}" "${programPath()}" "$@"\n`;
    writeFileSync(join(folder, 'pentacade'), command, { mode: EXECUTABLE });
    const env = { ...process.env, PATH: `${folder}${delimiter}${process.env.PATH}` };
    // -B leaves no compiled files in the checkout.
    return execFileSync('python3', ['-B', ...args], { env, encoding: 'utf8', timeout: PATIENCE_MS });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
