// The player's own files, on a real disk.
import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, extname, join, parse } from 'node:path';
import type { RawFile } from '../cabinet/host.ts';
import type { Folder } from '../cartridge/cartridge.ts';
import { Refusal } from '../engine/refusal.ts';
import { DATA_EXTENSION } from '../formats/data-mark.ts';
import { decodeFile } from '../formats/decode.ts';
import { BEGINNING_BYTES, checkFileSize, megabytesFor } from '../formats/limits.ts';
import { compareNames, isLevelName } from '../formats/names.ts';
import { REPLAY_EXTENSION } from '../replay/file.ts';
import { diskFault, errorCode } from './disk-faults.ts';

const MOST_FILES_IN_FOLDER = 200;
const MOST_NEARBY_FILES = 5;
const OWN_EXTENSIONS = [REPLAY_EXTENSION, DATA_EXTENSION];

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
