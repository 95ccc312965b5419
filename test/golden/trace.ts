// What is compared between engines. It is bundled for each, and so uses nothing of Node's.
import type { Game } from '../../src/engine/game.ts';
import { ticksIn } from '../../src/engine/time.ts';
import { CATALOGUE } from '../../src/games/index.ts';
import { digest } from '../../src/replay/digest.ts';
import { decodeReplay } from '../../src/replay/file.ts';
import { Playback } from '../../src/replay/playback.ts';

/** No multiple of a tape's keyframes, so that seeks land at all distances from one. */
const STEPS_BETWEEN_LOOKS: Readonly<Record<Game['clock'], number>> = { ticks: ticksIn(13), turns: 7 };

/** Digests of the whole state, by tick. The state's shape is free to change, so no trace is stored. */
export type Trace = Record<number, string>;

export async function rulesOf(gameId: string): Promise<Game> {
  const listing = CATALOGUE.find(({ id }) => id === gameId);
  if (!listing) throw new Error(`there is no game ${gameId}`);
  return listing.rules();
}

/** Verifies a replay from its bytes, looking at the state along the way and at the end. */
export async function traceOf(file: Uint8Array): Promise<Trace> {
  const replay = decodeReplay(file);
  const game = await rulesOf(replay.game);
  const playback = new Playback(game, replay);
  const stride = STEPS_BETWEEN_LOOKS[game.clock];
  const trace: Trace = {};
  for (let ticks = stride; ticks < replay.ticks; ticks += stride) {
    trace[ticks] = digest(playback.playTo(ticks).state);
  }
  trace[replay.ticks] = digest(playback.finish().state);
  return trace;
}
