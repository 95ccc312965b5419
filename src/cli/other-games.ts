// Lenient readers make something of almost any file, so one that is plainly another game's is kept from them.
import type { Listing, SourceFile } from '../cartridge/cartridge.ts';
import { FileFault } from '../formats/fault.ts';
import { CATALOGUE } from '../games/index.ts';

const PLAIN_LIKENESS = 1 / 2;

/** The game that a file is plainly for, where that is not this one. */
async function otherGameOf(listing: Listing, file: SourceFile): Promise<Listing | undefined> {
  const claims = async (game: Listing): Promise<boolean> =>
    (await game.files()).likeness(file) > PLAIN_LIKENESS;
  if (await claims(listing)) return undefined;
  for (const other of CATALOGUE) {
    if (await claims(other)) return other;
  }
  return undefined;
}

export async function refuseOtherGames(listing: Listing, files: readonly SourceFile[]): Promise<void> {
  for (const file of files) {
    const other = await otherGameOf(listing, file);
    if (other) throw new FileFault(file.name, `this is a file for ${other.name}, not ${listing.name}`);
  }
}

/** A folder may hold the files of several games. */
export async function withoutOtherGames(
  listing: Listing,
  files: readonly SourceFile[],
): Promise<SourceFile[]> {
  const others = await Promise.all(files.map((file) => otherGameOf(listing, file)));
  return files.filter((_, index) => others[index] === undefined);
}
