import type { Folder, GameFiles, Listing, Reading, SourceFile } from '../cartridge/cartridge.ts';
import { decodeFile } from '../formats/decode.ts';
import { folderAt, isFolder, readPath } from '../terminal/disk.ts';

export interface OwnFiles {
  readonly content?: unknown;
  readonly mode?: string;
  readonly notices: readonly string[];
}

/** Reads a player's levels and config: first those found in `folder`, then over them those at `paths`. */
export async function readOwnFiles(
  listing: Listing,
  paths: readonly string[],
  folder?: Folder,
): Promise<OwnFiles> {
  if (paths.length === 0 && !folder) return { notices: [] };
  const reader = await listing.files();
  const found = (folder && reader.discover?.(folder)) ?? [];
  const named = (await Promise.all(paths.map((path) => sourcesAt(path, reader)))).flat();

  let reading: Reading | undefined;
  const notices: string[] = [];
  for (const files of [found, named].filter((group) => group.length > 0)) {
    reading = reader.read(files, reading?.content);
    const origin = files === found ? 'From this folder' : 'Using';
    notices.push(`${origin}: ${reading.summary}`, ...reading.warnings);
  }
  return { content: reading?.content, mode: reading?.mode, notices };
}

/** A folder laid out as `init` leaves it is read as it would be from inside. */
async function sourcesAt(path: string, reader: GameFiles): Promise<readonly SourceFile[]> {
  const laidOut = isFolder(path) ? (reader.discover?.(folderAt(path)) ?? []) : [];
  return laidOut.length > 0 ? laidOut : (await readPath(path)).map(decodeFile);
}
