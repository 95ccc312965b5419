// The runs that replays-rules.ts verifies and seeks in.

import type { BotName } from '../src/engine/bot.ts';
import { resolveSetup, type SetupRequest } from '../src/engine/setup.ts';
import { ticksIn } from '../src/engine/time.ts';
import { DEFAULT_CONFIG } from '../src/games/bricks/rules/config.ts';
import { CLASSIC_LEVELS } from '../src/games/bricks/rules/levels.ts';
import { IDLE } from '../src/games/maze/rules/input.ts';
import { BotRun } from '../src/replay/bot-run.ts';
import { encodeReplay } from '../src/replay/file.ts';
import type { Entrant } from './roster.ts';

export const TEN_MINUTES = ticksIn(10 * 60);
const LONGEST_RUN = { ticks: ticksIn(30 * 60), turns: 1000 };
/** At a move a second. */
const TEN_MINUTES_OF_MOVES = 600;
/** Classic is won in two minutes, so its levels are played this many times over. */
const BRICKS_LAPS = 12;

export interface Sample {
  readonly bot: BotName;
  readonly modes: readonly string[];
  /** For each mode. */
  readonly seeds: number;
}

export function recordSample({ cartridge, bots }: Entrant, { bot, modes, seeds }: Sample): Uint8Array[] {
  const { game } = cartridge;
  return modes.flatMap((mode) =>
    Array.from({ length: seeds }, (_, index) => {
      const run = new BotRun(game, resolveSetup(game, { mode, seed: index + 1 }), bots, bot);
      return encodeReplay(run.playOn(LONGEST_RUN[game.clock]).toReplay());
    }),
  );
}

const LONG_SETUPS: Readonly<Record<string, Partial<SetupRequest>>> = {
  bricks: {
    content: {
      config: DEFAULT_CONFIG,
      levels: Array.from({ length: BRICKS_LAPS }, () => CLASSIC_LEVELS.map(({ layout }) => layout)).flat(),
    },
  },
  'last-stand': { mode: 'onslaught' },
  maze: { mode: 'semester' },
};

/** The expert's. It would pass a semester in three minutes, so in the maze it first waits out the difference. */
export function recordTenMinutes({ cartridge, bots }: Entrant): Uint8Array {
  const { game } = cartridge;
  const steps = game.clock === 'ticks' ? TEN_MINUTES : TEN_MINUTES_OF_MOVES;
  const start = (): BotRun =>
    new BotRun(game, resolveSetup(game, { ...LONG_SETUPS[game.id], seed: 1 }), bots, 'expert');
  const run = start();
  const waitTicks = game.id === 'maze' ? steps - start().playOn(steps).ticks : 0;
  while (run.ticks < waitTicks) run.step([IDLE]);
  if (run.playOn(steps - waitTicks).ticks < steps) throw new Error(`${game.id} ended in ${run.ticks} steps`);
  return encodeReplay(run.toReplay());
}
