import type { Listing } from '../cartridge/cartridge.ts';
import { CATALOGUE } from '../games/index.ts';
import { UsageError } from './output.ts';

export const GAME_IDS = CATALOGUE.map((listing) => listing.id).join(', ');

/** The game that a command line names. */
export function listingOf(id: string): Listing {
  const listing = CATALOGUE.find((candidate) => candidate.id === id.toLowerCase());
  if (!listing) throw new UsageError(`there is no game "${id}"; the games are: ${GAME_IDS}`);
  return listing;
}
