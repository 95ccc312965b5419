// Runs in the browser: the largest board, played faster than its tiles can settle.
import { resolveSetup } from '../../src/engine/setup.ts';
import { ticksIn } from '../../src/engine/time.ts';
import { bots } from '../../src/games/lolo/bot/index.ts';
import { cartridge } from '../../src/games/lolo/cartridge.ts';
import { lolo } from '../../src/games/lolo/rules/game.ts';
import { MAX_SIDE } from '../../src/games/lolo/rules/grid.ts';
import type { LoloInput } from '../../src/games/lolo/rules/input.ts';
import { Run } from '../../src/replay/run.ts';
import { countOf, rig } from './storm.ts';

const SETUP = resolveSetup(lolo, { seed: 1, content: { mode: 'regular', size: [MAX_SIDE, MAX_SIDE] } });
const TICKS_A_MOVE = ticksIn(1 / 3);
const MOVES = 60;

/** Played beforehand, so that the bot's thinking is not timed. */
function rehearse(): LoloInput[] {
  const run = new Run(lolo, SETUP);
  const bot = bots.random(SETUP, 0);
  return Array.from({ length: MOVES }, () => {
    const input = { ...bot.play(lolo.observe(run.state)) };
    run.step([input]);
    return input;
  });
}

const inputs = rehearse();
let ticks = 0;

rig(cartridge, {
  setup: SETUP,
  stoke({ moves }) {
    ticks += 1;
    return ticks % TICKS_A_MOVE === 0 ? inputs.slice(moves, moves + 1) : undefined;
  },
  tally: ({ grid }, events) => ({
    tiles: grid.flat().length,
    joins: countOf(events, 'join'),
    explosions: countOf(events, 'explosion'),
  }),
});
