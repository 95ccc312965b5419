// A throwaway PostgreSQL server on loopback, from the binaries where Debian puts them or on the PATH.
import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { runSql } from './postgres.ts';

const DEBIAN_FOLDER = '/usr/lib/postgresql';
const START_PATIENCE_MS = 30_000;
const START_POLL_MS = 100;

export interface Cluster {
  readonly url: string;
  /** Also deletes its files. */
  stop(): Promise<void>;
}

interface Owner {
  readonly uid: number;
  readonly gid: number;
}

/** The folder that holds the server's programs, if they are installed. */
export function findPostgres(): string | undefined {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER) : [];
  const debian = versions.sort((first, second) => Number(second) - Number(first));
  const folders = [
    ...debian.map((version) => join(DEBIAN_FOLDER, version, 'bin')),
    ...(process.env.PATH ?? '').split(delimiter),
  ];
  return folders.find((folder) => ['initdb', 'postgres'].every((name) => existsSync(join(folder, name))));
}

/** PostgreSQL will not run as root, so root hands it to the user that its package made. */
function otherOwner(): Owner | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' }));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const address = probe.address();
  await once(probe.close(), 'close');
  if (address === null || typeof address === 'string') throw new Error('No port was given');
  return address.port;
}

/** Gives the folder of the new cluster's data. */
function initialise(programs: string, folder: string, password: string, owner?: Owner): string {
  const data = join(folder, 'data');
  const passwordFile = join(folder, 'password');
  writeFileSync(passwordFile, password);
  if (owner) for (const path of [folder, passwordFile]) chownSync(path, owner.uid, owner.gid);
  const access = ['--username=postgres', '--auth=scram-sha-256', `--pwfile=${passwordFile}`];
  const args = [...access, '--encoding=UTF8', '--no-locale', '--no-sync', data];
  execFileSync(join(programs, 'initdb'), args, { ...owner, cwd: folder, stdio: 'pipe' });
  return data;
}

async function waitForAnswer(url: string, isRunning: () => boolean): Promise<boolean> {
  const deadline = performance.now() + START_PATIENCE_MS;
  while (isRunning() && performance.now() < deadline) {
    const rows = await runSql(url, 'select 1').catch(() => undefined);
    if (rows) return true;
    await setTimeout(START_POLL_MS);
  }
  return false;
}

/** `settings` are the server's, as `NAME=VALUE`. */
export async function startCluster(programs: string, settings: readonly string[] = []): Promise<Cluster> {
  const owner = otherOwner();
  const folder = mkdtempSync(join(tmpdir(), 'pentacade-postgres-'));
  const discard = (): void => rmSync(folder, { recursive: true, force: true });
  try {
    const password = randomUUID();
    const data = initialise(programs, folder, password, owner);
    const port = await freePort();
    const all = [`port=${port}`, 'listen_addresses=127.0.0.1', 'unix_socket_directories=', ...settings];
    const args = ['-D', data, ...all.flatMap((setting) => ['-c', setting])];
    const server = spawn(join(programs, 'postgres'), args, {
      ...owner,
      cwd: folder,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const exited = once(server, 'exit');
    let lastWords = '';
    server.stderr.on('data', (chunk) => {
      lastWords = String(chunk);
    });

    async function stop(): Promise<void> {
      // PostgreSQL's immediate shutdown: nothing here is worth writing out.
      server.kill('SIGQUIT');
      await exited;
      discard();
    }

    const url = `postgres://postgres:${password}@127.0.0.1:${port}/postgres`;
    if (await waitForAnswer(url, () => server.exitCode === null)) return { url, stop };
    const reason = lastWords;
    await stop();
    throw new Error(`PostgreSQL did not start: ${reason}`);
  } catch (error) {
    discard();
    throw error;
  }
}
