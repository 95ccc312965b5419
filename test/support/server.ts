import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { programPath } from './terminal.ts';

export interface RunningServer {
  /** With a slash at its end. */
  readonly address: string;
  /** Resolves with the exit status. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

export interface ServerOptions {
  /** By default the built program. */
  readonly program?: string;
  readonly args?: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
}

/** Runs `pentacade serve` on a free port of the loopback address. */
export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  const { program = programPath(), args = [], env } = options;
  const child = spawn(process.execPath, [program, 'serve', '--port', '0', ...args], {
    env: { ...process.env, ...env },
  });
  const closed = once(child, 'close');
  let messages = '';
  child.stderr.on('data', (chunk) => {
    messages += chunk;
  });

  async function stop(signal?: NodeJS.Signals): Promise<number | null> {
    child.kill(signal);
    await closed;
    return child.exitCode;
  }

  for await (const line of createInterface({ input: child.stdout })) {
    const address = /http:\S+/.exec(line)?.[0];
    if (address !== undefined) return { address, stop };
  }
  await closed;
  throw new Error(`The server ended without an address: ${messages}`);
}
