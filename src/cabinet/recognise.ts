import type { GameFiles, Listing, SourceFile } from '../cartridge/cartridge.ts';
import { Refusal } from '../engine/refusal.ts';
import { listed } from '../formats/words.ts';

const MOST_FILES_NAMED = 3;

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

  const kinds = listed(
    games.flatMap(({ files }) => files.kinds),
    'or',
  );
  throw new Refusal(`${whatIsWrongWith(sources)}. Pentacade can open ${kinds}.`);
}

function whatIsWrongWith(sources: readonly SourceFile[]): string {
  const names = sources.map((source) => source.name);
  const others = names.length - MOST_FILES_NAMED;
  const named = listed(others > 0 ? [...names.slice(0, MOST_FILES_NAMED), `${others} more`] : names);
  if (sources.length > 1) return `${named}: none of these is a level or config`;
  const isEmpty = sources.every((source) => source.text.trim() === '');
  return `${named}: ${isEmpty ? 'the file is empty' : 'this is not a level or config'}`;
}
