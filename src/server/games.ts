import { refuse } from '../engine/expect.ts';
import type { Game } from '../engine/game.ts';

/** The catalogue, as far as the server may know it: rules, loaded when they are first asked for. */
export type Games = readonly { readonly id: string; rules(): Promise<Game> }[];

/** Refuses an id that is no game's. */
export function rulesOf(games: Games, id: string): Promise<Game> {
  const listing = games.find((candidate) => candidate.id === id);
  return listing?.rules() ?? refuse('game', `one of ${games.map((known) => known.id).join(', ')}`, id);
}
