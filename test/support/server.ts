import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { programPath } from './terminal.ts';

export interface RunningServer {
  /** With a slash at its end. */
  readonly address: string;
  /** Its `PENTACADE_HOME`, for the operator's commands. */
  readonly home: string;
  readonly pid: number | undefined;
  /** All that it has printed so far, on both streams. */
  output(): string;
  /** Resolves with the exit status. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

export interface ServerOptions {
  /** By default the built program. */
  readonly program?: string;
  readonly args?: readonly string[];
  /** Without a `PENTACADE_HOME` here, the server gets a scratch one that goes when it ends. */
  readonly env?: NodeJS.ProcessEnv;
}

/** Runs `pentacade serve` on a free port of the loopback address. */
export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  const { program = programPath(), args = [], env } = options;
  const scratch = mkdtempSync(join(tmpdir(), 'pentacade-server-'));
  const home = env?.PENTACADE_HOME ?? scratch;
  const child = spawn(process.execPath, [program, 'serve', '--port', '0', ...args], {
    // A developer's own database must never be written to by a test.
    env: { ...process.env, PENTACADE_DB: undefined, ...env, PENTACADE_HOME: home },
  });
  const closed = once(child, 'close').then(() => rmSync(scratch, { recursive: true, force: true }));

  // Both pipes are read to the end: a full one would hold up the server's log.
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      output += text;
    });
  }
  const announced = new Promise<string>((resolve) => {
    child.stdout.on('data', function lookForAddress() {
      const address = /Pentacade is at (\S+)\n/.exec(output)?.[1];
      if (address === undefined) return;
      child.stdout.off('data', lookForAddress);
      resolve(address);
    });
  });
  const address = await Promise.race([announced, closed.then(() => undefined)]);
  if (address === undefined) throw new Error(`The server ended without an address: ${output}`);

  async function stop(signal?: NodeJS.Signals): Promise<number | null> {
    child.kill(signal);
    await closed;
    return child.exitCode;
  }

  return { address, home, pid: child.pid, output: () => output, stop };
}
