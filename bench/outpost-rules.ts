// Outpost without a screen: how a tick's cost scales with the crowd.
import { resolveSetup } from '../src/engine/setup.ts';
import { ticksIn } from '../src/engine/time.ts';
import { bots } from '../src/games/outpost/bot/index.ts';
import { ENEMY_KINDS } from '../src/games/outpost/rules/aliens/enemy-kinds.ts';
import { makeEnemy } from '../src/games/outpost/rules/aliens/index.ts';
import { createWorld } from '../src/games/outpost/rules/create-world.ts';
import { outpost } from '../src/games/outpost/rules/game.ts';
import { FULL_MOVE, IDLE } from '../src/games/outpost/rules/input.ts';
import { randomFreePlace } from '../src/games/outpost/rules/places.ts';
import { entitiesWith, playerOf, register } from '../src/games/outpost/rules/world.ts';
import { BotRun } from '../src/replay/bot-run.ts';
import { type Figure, mean, median } from './figure.ts';
import { microsecondsOf } from './processor.ts';

const SEEDS = 4;
const LONGEST_RUN_TICKS = ticksIn(25 * 60);
const ROUNDS = 5;
const CROWD_TICKS = ticksIn(3 * 60);
const CROWD_FACTOR = 10;

const TARGET_CROWD_COST = 12;

/** Callers are left out, as their mites would change the size of the crowd. */
const CROWD_KINDS = ENEMY_KINDS.filter((kind) => kind !== 'caller');

/** The player runs round a square, firing and striking. */
const PATROL = [{ x: FULL_MOVE }, { y: FULL_MOVE }, { x: -FULL_MOVE }, { y: -FULL_MOVE }].map((way) => [
  { ...IDLE, ...way, fire: 1, strike: 1 },
]);
const LEG_TICKS = ticksIn(2);

function ignore(): void {}

/** How many enemies there were in each tick of the expert's waves. */
function crowdsMet(seed: number): number[] {
  const run = new BotRun(outpost, resolveSetup(outpost, { seed }), bots, 'expert');
  const crowds: number[] = [];
  while (!run.isOver && run.ticks < LONGEST_RUN_TICKS) {
    run.playStep();
    if (run.state.phase === 'wave') crowds.push(entitiesWith(run.state, 'enemy').length);
  }
  return crowds;
}

/** No wave comes to a cleared planet. The defeated are replaced, and the player is kept alive. */
function costOf(crowd: number): number {
  const world = createWorld();
  const { health } = playerOf(world);
  world.phase = 'cleared';
  let added = 0;
  return microsecondsOf(() => {
    for (let tick = 0; tick < CROWD_TICKS; tick++) {
      for (; added < crowd + world.counts.defeated; added++) {
        register(
          world,
          makeEnemy(CROWD_KINDS[added % CROWD_KINDS.length] ?? 'gnasher'),
          randomFreePlace(world),
        );
      }
      health.current = health.max;
      outpost.step(world, PATROL[Math.floor(tick / LEG_TICKS) % PATROL.length] ?? [], ignore);
    }
  });
}

function crowdCost(): Figure {
  const usual = Math.round(mean(Array.from({ length: SEEDS }, (_, index) => crowdsMet(index + 1)).flat()));
  const ratio = median(Array.from({ length: ROUNDS }, () => costOf(usual * CROWD_FACTOR) / costOf(usual)));
  return {
    name: `A tick with ${CROWD_FACTOR} times a wave's usual ${usual} enemies`,
    value: `${ratio.toFixed(1)} times the cost`,
    target: `at most ${TARGET_CROWD_COST}`,
    met: ratio <= TARGET_CROWD_COST,
  };
}

export async function measure(): Promise<Figure[]> {
  return [crowdCost()];
}
