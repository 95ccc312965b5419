// Records a golden replay for each mode whose present rules have none.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { GameBots } from '../src/engine/bot.ts';
import type { Game } from '../src/engine/game.ts';
import { reasonOf } from '../src/engine/refusal.ts';
import { resolveSetup } from '../src/engine/setup.ts';
import { ticksIn } from '../src/engine/time.ts';
import { CATALOGUE } from '../src/games/index.ts';
import { BotRun } from '../src/replay/bot-run.ts';
import { encodeReplay } from '../src/replay/file.ts';
import { goldenName, recipeOf, SHELF } from '../test/golden/shelf.ts';

const SEEDS_TRIED = 10;
const LONGEST_RUN_TICKS = ticksIn(30 * 60);

function record(game: Game, bots: GameBots, mode: string): BotRun {
  const { bot, steps } = recipeOf(game, mode);
  for (let seed = 1; seed <= SEEDS_TRIED; seed++) {
    const run = new BotRun(game, resolveSetup(game, { mode, seed }), bots, bot);
    run.playOn(steps ?? LONGEST_RUN_TICKS);
    if (steps !== undefined || run.outcome === 'won') return run;
  }
  throw new Error(`the ${bot} bot won ${game.id} ${mode} on none of ${SEEDS_TRIED} seeds`);
}

async function recordGoldens(): Promise<void> {
  const { values } = parseArgs({ options: { 'replace-unreleased': { type: 'boolean' } } });
  mkdirSync(SHELF, { recursive: true });
  let recorded = 0;
  for (const listing of CATALOGUE) {
    const [game, bots] = await Promise.all([listing.rules(), listing.bots()]);
    for (const mode of game.modes) {
      const name = goldenName(game.id, mode.id, mode.version);
      const path = new URL(name, SHELF);
      if (existsSync(path) && !values['replace-unreleased']) continue;
      const run = record(game, bots, mode.id);
      writeFileSync(path, encodeReplay(run.toReplay()));
      console.log(`${name}: ${run.ticks} steps, ${run.outcome}, ${run.status().progress}`);
      recorded += 1;
    }
  }
  if (recorded === 0) console.log('Every mode has its golden replay.');
}

try {
  await recordGoldens();
} catch (error) {
  console.error(reasonOf(error));
  process.exitCode = 1;
}
