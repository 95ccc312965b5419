import type { Folder, GameFiles, Listing, Reading, SourceFile } from '../cartridge/cartridge.ts';
import { decodeFile } from '../formats/decode.ts';
import { folderAt, isFolder, levelNamesIn, readPath } from '../terminal/disk.ts';
import { refuseOtherGames, withoutOtherGames } from './other-games.ts';

export interface OwnFiles {
  readonly content?: unknown;
  readonly mode?: string;
  readonly notices: readonly string[];
  /** Those at the paths, without those that were only found. */
  readonly named: readonly SourceFile[];
}

/** Reads a player's levels and config: first those found in `folder`, then over them those at `paths`. */
export async function readOwnFiles(
  listing: Listing,
  paths: readonly string[],
  folder?: Folder,
): Promise<OwnFiles> {
  if (paths.length === 0 && !folder) return { notices: [], named: [] };
  const reader = await listing.files();
  const found = (folder && reader.discover?.(folder)) ?? [];
  const named = (await Promise.all(paths.map((path) => sourcesAt(path, listing)))).flat();

  let reading: Reading | undefined;
  const notices: string[] = [];
  for (const files of [found, named].filter((group) => group.length > 0)) {
    reading = reader.read(files, reading?.content);
    const names = files.map((file) => file.name).join(', ');
    const using = files === found ? `${names} from this folder` : `your ${reading.summary}`;
    notices.push(...reading.warnings, `Using ${using}.`);
  }
  return { content: reading?.content, mode: reading?.mode, notices, named };
}

async function sourcesAt(path: string, listing: Listing): Promise<readonly SourceFile[]> {
  const sources = isFolder(path)
    ? await sourcesIn(path, [await listing.files()])
    : (await readPath(path)).map(decodeFile);
  const own = await withoutOtherGames(listing, sources);
  if (own.length === 0) await refuseOtherGames(listing, sources);
  return own;
}

/** A folder's level files, with whatever a game would find if started in it, as in one that `init` wrote. */
export async function sourcesIn(path: string, readers: readonly GameFiles[]): Promise<SourceFile[]> {
  const found = readers.flatMap((reader) => reader.discover?.(folderAt(path)) ?? []);
  const isBare = found.length > 0 && levelNamesIn(path).length === 0;
  const listed = isBare ? [] : (await readPath(path)).map(decodeFile);
  return [...new Map([...listed, ...found].map((file) => [file.name, file])).values()];
}
