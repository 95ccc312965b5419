import type { Listing, SourceFile } from '../cartridge/cartridge.ts';
import { isPlainlyFor, otherGameFault } from '../formats/other-game.ts';
import { CATALOGUE } from '../games/index.ts';

/** The game that a file is plainly for, where that is not this one. */
async function otherGameOf(listing: Listing, file: SourceFile): Promise<Listing | undefined> {
  const claims = async (game: Listing): Promise<boolean> => isPlainlyFor(await game.files(), file);
  if (await claims(listing)) return undefined;
  for (const other of CATALOGUE) {
    if (await claims(other)) return other;
  }
  return undefined;
}

export async function refuseOtherGames(listing: Listing, files: readonly SourceFile[]): Promise<void> {
  for (const file of files) {
    const other = await otherGameOf(listing, file);
    if (other) throw otherGameFault(file, other.name, listing.name);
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
