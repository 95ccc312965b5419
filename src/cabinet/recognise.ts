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
  const likeliest = likeliestOf(games, sources);
  if (likeliest) return likeliest;

  const kinds = listed(
    games.flatMap(({ files }) => files.kinds),
    'or',
  );
  throw new Refusal(`${whatIsWrongWith(sources)}. Pentacade can open ${kinds}.`);
}

/** The first among equals, so the rest need not look at what one game is sure of. */
function likeliestOf(games: readonly Recognised[], sources: readonly SourceFile[]): Recognised | undefined {
  let likeliest: Recognised | undefined;
  let most = 0;
  for (const game of games) {
    const likeness = Math.max(0, ...sources.map((source) => game.files.likeness(source)));
    if (likeness === 1) return game;
    if (likeness > most) [likeliest, most] = [game, likeness];
  }
  return likeliest;
}

function whatIsWrongWith(sources: readonly SourceFile[]): string {
  const names = sources.map((source) => source.name);
  const others = names.length - MOST_FILES_NAMED;
  const named = listed(others > 0 ? [...names.slice(0, MOST_FILES_NAMED), `${others} more`] : names);
  if (sources.length > 1) return `${named}: none of these is a level or config`;
  const isEmpty = sources.every((source) => source.text.trim() === '');
  return `${named}: ${isEmpty ? 'the file is empty' : 'this is not a level or config'}`;
}
