import type { Folder, GameFiles, Listing, Reading, SourceFile } from '../cartridge/cartridge.ts';
import { decodeFile } from '../formats/decode.ts';
import { type Sifted, withoutStrays } from '../formats/strays.ts';
import { CATALOGUE } from '../games/index.ts';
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
  const sifted = await Promise.all(paths.map((path) => sourcesAt(path, listing)));
  const named = sifted.flatMap(({ sources }) => sources);

  let reading: Reading | undefined;
  const notices = sifted.flatMap(({ warnings }) => warnings);
  for (const files of [found, named].filter((group) => group.length > 0)) {
    reading = reader.read(files, reading?.content);
    const names = files.map((file) => file.name).join(', ');
    const using = files === found ? `${names} from this folder` : `your ${reading.summary}`;
    notices.push(...reading.warnings, `Using ${using}.`);
  }
  return { content: reading?.content, mode: reading?.mode, notices, named };
}

async function sourcesAt(path: string, listing: Listing): Promise<Sifted> {
  const { sources, warnings } = isFolder(path)
    ? await sourcesIn(path, [await listing.files()])
    : { sources: (await readPath(path)).map(decodeFile), warnings: [] };
  const own = await withoutOtherGames(listing, sources);
  if (own.length === 0) await refuseOtherGames(listing, sources);
  return { sources: own, warnings };
}

/** A folder's level files, with whatever a game would find if started in it, as in one that `init` wrote. */
export async function sourcesIn(path: string, readers: readonly GameFiles[]): Promise<Sifted> {
  const found = readers.flatMap((reader) => reader.discover?.(folderAt(path)) ?? []);
  const isBare = found.length > 0 && levelNamesIn(path).length === 0;
  const everyReader = await Promise.all(CATALOGUE.map((listing) => listing.files()));
  const { sources, warnings } = withoutStrays(isBare ? [] : await readPath(path), everyReader, found);
  return {
    sources: [...new Map([...sources, ...found].map((file) => [file.name, file])).values()],
    warnings,
  };
}
