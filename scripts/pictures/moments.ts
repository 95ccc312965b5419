// The moments of bots' runs that the docs show.
import { resolveSetup } from '../../src/engine/setup.ts';
import { CATALOGUE } from '../../src/games/index.ts';
import { BotRun } from '../../src/replay/bot-run.ts';
import type { Replay } from '../../src/replay/replay.ts';

export interface Moment {
  readonly game: string;
  readonly mode: string;
  readonly seed: number;
  readonly ticks: number;
}

export const STILLS: readonly Moment[] = [
  { game: 'bricks', mode: 'classic', seed: 25, ticks: 728 },
  { game: 'last-stand', mode: 'onslaught', seed: 1, ticks: 7000 },
  { game: 'lolo', mode: 'regular', seed: 3, ticks: 130 },
  { game: 'outpost', mode: 'expedition', seed: 1, ticks: 4890 },
  { game: 'maze', mode: 'classic', seed: 1, ticks: 520 },
];

/** The expert's run, up to the moment and for so many steps more. */
export async function runTo({ game: id, mode, seed, ticks }: Moment, stepsMore = 0): Promise<Replay> {
  const listing = CATALOGUE.find((candidate) => candidate.id === id);
  if (!listing) throw new Error(`There is no game called ${id}`);
  const [game, bots] = await Promise.all([listing.rules(), listing.bots()]);
  const setup = resolveSetup(game, { mode, seed });
  return new BotRun(game, setup, bots, 'expert').playOn(ticks + stepsMore).toReplay();
}
