import { resolveSetup } from '../../src/engine/setup.ts';
import { CATALOGUE } from '../../src/games/index.ts';
import { BotRun } from '../../src/replay/bot-run.ts';
import { encodeReplay } from '../../src/replay/file.ts';

/** The expert's run of a game, to its end or for so many steps. */
export async function expertRun(gameId: string, steps: number, request = {}) {
  const listing = CATALOGUE.find(({ id }) => id === gameId);
  const [game, bots] = await Promise.all([listing.rules(), listing.bots()]);
  const run = new BotRun(game, resolveSetup(game, { seed: 3, ...request }), bots, 'expert').playOn(steps);
  const replay = run.toReplay();
  return { game, replay, file: encodeReplay(replay) };
}
