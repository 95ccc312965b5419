// The cabinet's storage, as a folder on a real disk.
import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import type { Storage } from '../cabinet/host.ts';
import { Refusal } from '../engine/refusal.ts';
import { diskFault, errorCode } from './disk-faults.ts';

/** How write-file-atomic names a file until it is whole. */
const TEMPORARY_NAME = /\.\d+$/;

export function dataFolder(): string {
  return resolve(process.env.PENTACADE_HOME || envPaths('pentacade', { suffix: '' }).data);
}

export function diskStorage(): Storage {
  const home = dataFolder();
  let queue: Promise<unknown> = Promise.resolve();

  /** One at a time, so that a removal can never overtake the write before it. */
  function inTurn<Result>(key: string, work: (path: string) => Promise<Result>): Promise<Result> {
    const path = join(home, key);
    if (key.split(/[/\\]/).includes('..')) return Promise.reject(new Refusal(`${key}: not a storage key`));
    const done = queue.then(() => work(path)).catch((error) => Promise.reject(diskFault(path, error)));
    queue = done.catch(() => undefined);
    return done;
  }

  return {
    list: (folder) =>
      inTurn(folder, async (path) => {
        const entries = (await unlessMissing(readdir(path, { withFileTypes: true }))) ?? [];
        const kept = entries.filter((entry) => !entry.isDirectory() && !isClutter(entry.name));
        return kept.map(({ name }) => (folder === '' ? name : `${folder}/${name}`)).sort();
      }),
    read: (key) => inTurn(key, (path) => unlessMissing(readFile(path))),
    write: (key, bytes) =>
      inTurn(key, async (path) => {
        await mkdir(dirname(path), { recursive: true });
        await writeAtomically(path, bytes);
      }),
    remove: (key) => inTurn(key, (path) => rm(path, { force: true })),
  };
}

/** Loaded late, since it brings in `node:crypto`, which would hold up the first frame. */
export async function writeAtomically(path: string, bytes: Uint8Array): Promise<void> {
  const { default: writeFileAtomic } = await import('write-file-atomic');
  await writeFileAtomic(path, Buffer.from(bytes));
}

function isClutter(name: string): boolean {
  return name.startsWith('.') || TEMPORARY_NAME.test(name);
}

function unlessMissing<Result>(work: Promise<Result>): Promise<Result | undefined> {
  return work.catch((error) => (errorCode(error) === 'ENOENT' ? undefined : Promise.reject(error)));
}
