// The cabinet's storage and the player's files, on a real disk.
import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync, statSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, extname, join, parse, resolve } from 'node:path';
import envPaths from 'env-paths';
import type { RawFile, Storage } from '../cabinet/host.ts';
import type { Folder } from '../cartridge/cartridge.ts';
import { Refusal, reasonOf } from '../engine/refusal.ts';
import { DATA_EXTENSION } from '../formats/data-mark.ts';
import { decodeFile } from '../formats/decode.ts';
import { BEGINNING_BYTES, checkFileSize, megabytesFor } from '../formats/limits.ts';
import { compareNames, isLevelName } from '../formats/names.ts';
import { REPLAY_EXTENSION } from '../replay/file.ts';

const MOST_FILES_IN_FOLDER = 200;
const MOST_NEARBY_FILES = 5;
const OWN_EXTENSIONS = [REPLAY_EXTENSION, DATA_EXTENSION];
/** How write-file-atomic names a file until it is whole. */
const TEMPORARY_NAME = /\.\d+$/;

const TROUBLES: Readonly<Record<string, string>> = {
  EACCES: 'permission denied',
  EEXIST: 'a file of that name is in the way',
  EISDIR: 'this is a folder',
  ENAMETOOLONG: 'the name is too long',
  ENOENT: 'no such file or folder',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'part of the path is not a folder',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
};

export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** A system error in plain words, with the path that it concerns. Any other error is passed on. */
export function diskFault(path: string, error: unknown): unknown {
  const code = errorCode(error);
  return code === '' ? error : new Refusal(`${path}: ${TROUBLES[code] ?? reasonOf(error)}`);
}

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

/** A file, or a folder's level files in natural order. */
export async function readPath(typed: string): Promise<RawFile[]> {
  const path = tidyPath(typed);
  if (path === '') throw new Refusal('expected the path of a file or folder');
  if (!isFolder(path)) return [readOneFile(path)];
  const names = levelNamesIn(path);
  if (names.length === 0) throw new Refusal(`${path}: this folder holds no level files`);
  if (names.length > MOST_FILES_IN_FOLDER) {
    throw new Refusal(`${path}: a folder may hold at most ${MOST_FILES_IN_FOLDER} level files`);
  }
  return names.map((name) => readOneFile(join(path, name)));
}

/** Undoes what a terminal adds to a file dropped on it, and reads `~` as a shell would. */
export function tidyPath(typed: string): string {
  if (existsSync(typed)) return typed;
  const trimmed = typed.trim();
  const unquoted = /^(['"])(.*)\1$/.exec(trimmed)?.[2];
  const path = unquoted ?? (process.platform === 'win32' ? trimmed : trimmed.replace(/\\(.)/g, '$1'));
  return path.replace(/^~(?=$|[/\\])/, () => homedir());
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

export function levelNamesIn(path: string): string[] {
  return filesIn(path).filter(isLevelName);
}

/** Being only an offer, it never fails. */
export function levelPathsIn(folder: string): string[] {
  const path = tidyPath(folder);
  try {
    return levelNamesIn(path).map((name) => join(path, name));
  } catch {
    return [];
  }
}

/** The newest few replays, data files and level files of the current folder. Being only hints, they never fail. */
export function nearbyFiles(): string[] {
  try {
    return readdirSync('.')
      .filter((name) => OWN_EXTENSIONS.includes(extname(name)) || (isLevelName(name) && extname(name) !== ''))
      .filter((name) => existsSync(name) && statSync(name).isFile())
      .map((name) => ({ name, changedMs: statSync(name).mtimeMs }))
      .sort((first, second) => second.changedMs - first.changedMs)
      .slice(0, MOST_NEARBY_FILES)
      .map(({ name }) => name);
  } catch {
    return [];
  }
}

function filesIn(path: string): string[] {
  try {
    const names = readdirSync(path).filter((name) => !isFolder(join(path, name)));
    return names.sort(compareNames);
  } catch (error) {
    throw diskFault(path, error);
  }
}

/** It refuses a pipe or a device, which may never end, and which renaming a file over would remove. */
export function beginningOf(path: string): Uint8Array {
  const beginning = new Uint8Array(BEGINNING_BYTES);
  let file: number | undefined;
  try {
    if (!statSync(path).isFile()) throw new Refusal(`${path}: expected a file, found a folder or a device`);
    file = openSync(path, 'r');
    return beginning.subarray(0, readSync(file, beginning));
  } catch (error) {
    throw diskFault(path, error);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

export function readOneFile(path: string, maxMegabytes?: number): RawFile {
  try {
    const beginning = beginningOf(path);
    checkFileSize(path, statSync(path).size, maxMegabytes ?? megabytesFor(beginning));
    return { name: path, bytes: readFileSync(path) };
  } catch (error) {
    throw diskFault(path, error);
  }
}

/** Into the current folder. A name that is taken gets a number. */
export async function saveFile(file: RawFile): Promise<string> {
  const { name, ext } = parse(basename(file.name));
  for (let copy = 1; ; copy++) {
    const path = copy === 1 ? `${name}${ext}` : `${name}-${copy}${ext}`;
    try {
      await writeFile(path, file.bytes, { flag: 'wx' });
      return `Saved as ${path}`;
    } catch (error) {
      if (errorCode(error) !== 'EEXIST') throw diskFault(path, error);
    }
  }
}

/** A file that is there but cannot be read or decoded is refused by name. */
export function folderAt(root: string): Folder {
  return {
    list(subfolder) {
      const path = join(root, subfolder);
      return isFolder(path) ? filesIn(path) : [];
    },
    read(name) {
      const path = join(root, name);
      return existsSync(path) && !isFolder(path) ? decodeFile(readOneFile(path)) : undefined;
    },
  };
}

export function currentFolder(): Folder {
  return folderAt('.');
}
