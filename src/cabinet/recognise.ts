import type { GameFiles, Listing, SourceFile } from '../cartridge/cartridge.ts';
import { Refusal } from '../engine/refusal.ts';

export interface Recognised {
  readonly listing: Listing;
  readonly files: GameFiles;
}

/** Finds the game that these level and config files are for, by their content. */
export async function recognise(
  sources: readonly SourceFile[],
  catalogue: readonly Listing[],
): Promise<Recognised> {
  const games = await Promise.all(
    catalogue.map(async (listing) => ({ listing, files: await listing.files() })),
  );
  const likeness = ({ files }: Recognised): number =>
    Math.max(0, ...sources.map((source) => files.likeness(source)));
  const [likeliest] = games.toSorted((a, b) => likeness(b) - likeness(a));
  if (likeliest && likeness(likeliest) > 0) return likeliest;

  const names = sources.map((source) => source.name).join(', ');
  const kinds = games.flatMap(({ files }) => files.kinds).join(' or ');
  const isEmpty = sources.every((source) => source.text.trim() === '');
  throw new Refusal(
    `${names}: ${isEmpty ? 'the file is empty' : 'not a level or config'}; expected ${kinds}`,
  );
}
