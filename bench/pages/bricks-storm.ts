// Runs in the browser: Brick Breaker's busiest moment, kept up frame after frame.
import { applyPowerUp } from '../../src/engine/power-ups.ts';
import { resolveSetup } from '../../src/engine/setup.ts';
import { ticksIn } from '../../src/engine/time.ts';
import { cartridge } from '../../src/games/bricks/cartridge.ts';
import { bricks } from '../../src/games/bricks/rules/game.ts';
import type { BricksInput } from '../../src/games/bricks/rules/input.ts';
import { POWER_UPS } from '../../src/games/bricks/rules/power-ups.ts';
import type { BricksState } from '../../src/games/bricks/rules/state.ts';
import { bricksOverlapping, buildWall, removeBrick } from '../../src/games/bricks/rules/wall.ts';
import { LAUNCH, SAFE_CONFIG } from './bricks-rally.ts';
import { countOf, rig } from './storm.ts';

/** A fuse of fourteen exploding bricks, under a wall that outlasts it. */
const LAYOUT = [
  '33333333333333',
  '34363333336343',
  '33333333333333',
  '33333333333333',
  '22222222222222',
  '11111111111111',
  '55555555555555',
];
const TICKS_BETWEEN_WALLS = ticksIn(1);
/** More than one tick can break, so the level is never cleared. */
const FEWEST_BRICKS = 30;
/** Walls come far faster than in play, so the usual chance would keep hundreds of capsules in the air. */
const DROP_CHANCE = 0.05;
const CONFIG = { ...SAFE_CONFIG, drop_interval: 3600, powerup_prob: DROP_CHANCE };

/** Multiplies the balls up to the limit, and every so often lays the wall again around them. */
function stoke(state: BricksState): BricksInput[] {
  applyPowerUp(POWER_UPS, state, 'M');
  if (state.ticks % TICKS_BETWEEN_WALLS === 0 || state.wall.breakable <= FEWEST_BRICKS) layWall(state);
  return LAUNCH;
}

function layWall(state: BricksState): void {
  state.wall = buildWall(state.config, LAYOUT);
  for (const ball of state.balls) {
    for (const brick of bricksOverlapping(state.wall, ball)) removeBrick(state.wall, brick);
  }
}

rig(cartridge, {
  setup: resolveSetup(bricks, { seed: 1, content: { config: CONFIG, levels: [LAYOUT] } }),
  stoke,
  tally: ({ balls }, events) => ({ balls: balls.length, explosions: countOf(events, 'explosion') }),
});
