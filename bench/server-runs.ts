// The runs that server.ts sends, all made before it starts the clock.
import { resolveSetup } from '../src/engine/setup.ts';
import { ticksIn } from '../src/engine/time.ts';
import { bots } from '../src/games/bricks/bot/index.ts';
import { bricks } from '../src/games/bricks/rules/game.ts';
import { BotRun } from '../src/replay/bot-run.ts';
import { encodeReplay } from '../src/replay/file.ts';
import type { Replay } from '../src/replay/replay.ts';

const SHORTEST_TICKS = ticksIn(180);
const LONGEST_TICKS = ticksIn(200);
const GAMES_PLAYED = 8;

/** The `human` bot's, on the first seeds on which it ends a run in three minutes or a little more. */
function playThreeMinuteGames(): Replay[] {
  const replays: Replay[] = [];
  for (let seed = 1; replays.length < GAMES_PLAYED; seed++) {
    const run = new BotRun(bricks, resolveSetup(bricks, { seed }), bots, 'human').playOn(LONGEST_TICKS);
    if (run.isOver && run.ticks >= SHORTEST_TICKS) replays.push(run.toReplay());
  }
  return replays;
}

/** A pointer that moves without steering changes nothing, but makes a new run, which is verified in full. */
export function threeMinuteRuns(count: number): Uint8Array[] {
  const games = playThreeMinuteGames();
  const rounds = Array.from({ length: Math.ceil(count / games.length) }, (_, tick) => {
    const pointer = { player: 0, field: 'x', ticks: [tick], values: [1] };
    return games.map((game) => encodeReplay({ ...game, columns: [...game.columns, pointer] }));
  });
  return rounds.flat().slice(0, count);
}
