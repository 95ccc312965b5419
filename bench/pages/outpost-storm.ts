// Runs in the browser: the player fights a boss and a horde, all of it within sight.
import { headingAt } from '../../src/engine/heading.ts';
import { resolveSetup } from '../../src/engine/setup.ts';
import { cartridge } from '../../src/games/outpost/cartridge.ts';
import { ENEMY_KINDS } from '../../src/games/outpost/rules/aliens/enemy-kinds.ts';
import { makeBoss, makeEnemy } from '../../src/games/outpost/rules/aliens/index.ts';
import { standingRoom } from '../../src/games/outpost/rules/aliens/routes.ts';
import type { Blueprint } from '../../src/games/outpost/rules/entity.ts';
import { outpost } from '../../src/games/outpost/rules/game.ts';
import { FULL_MOVE, IDLE } from '../../src/games/outpost/rules/input.ts';
import type { World } from '../../src/games/outpost/rules/state.ts';
import { entitiesWith, playerOf, spawn } from '../../src/games/outpost/rules/world.ts';
import { countOf, rig } from './storm.ts';

const ENEMIES = 300;
/** They come in on an oval around the player, in pixels, each this share of a turn after the last. */
const RING = { x: 170, y: 85, turns: 0.382 };
/** The player walks in circles, so that the ground never stands still. */
const LAP_TICKS = 240;

function bringOn(world: World, blueprint: Blueprint): void {
  const { x, y } = playerOf(world).position;
  const heading = headingAt(world.nextId * RING.turns);
  const place = { x: x + heading.x * RING.x, y: y + heading.y * RING.y };
  spawn(world, blueprint, standingRoom(world.terrain, place));
}

/** The player never falls, and enemies are made up as fast as they go. */
function stoke(world: World): void {
  const { health } = playerOf(world);
  health.current = health.max;
  for (let count = entitiesWith(world, 'enemy').length; count < ENEMIES; count++) {
    bringOn(world, makeEnemy(ENEMY_KINDS[world.nextId % ENEMY_KINDS.length] ?? 'gnasher'));
  }
}

rig(cartridge, {
  setup: resolveSetup(outpost, { mode: 'survival', seed: 1 }),
  gather(world) {
    world.phase = 'boss';
    bringOn(world, makeBoss('hive-queen', ENEMIES));
  },
  stoke(world) {
    stoke(world);
    const { x, y } = headingAt(world.ticks / LAP_TICKS);
    return [{ ...IDLE, x: Math.round(x * FULL_MOVE), y: Math.round(y * FULL_MOVE), fire: 1, strike: 1 }];
  },
  tally: (world, events) => ({ enemies: entitiesWith(world, 'enemy').length, hits: countOf(events, 'hurt') }),
});
