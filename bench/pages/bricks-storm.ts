// Runs in the browser: Brick Breaker's busiest moment, kept up frame after frame.
import { applyPowerUp } from '../../src/engine/power-ups.ts';
import { resolveSetup } from '../../src/engine/setup.ts';
import { ticksIn } from '../../src/engine/time.ts';
import { art } from '../../src/games/bricks/canvas/art.ts';
import { DEFAULT_CONFIG } from '../../src/games/bricks/rules/config.ts';
import { bricks } from '../../src/games/bricks/rules/game.ts';
import { IDLE } from '../../src/games/bricks/rules/input.ts';
import { POWER_UPS } from '../../src/games/bricks/rules/power-ups.ts';
import type { BricksState } from '../../src/games/bricks/rules/state.ts';
import { bricksOverlapping, buildWall, removeBrick } from '../../src/games/bricks/rules/wall.ts';
import { Run } from '../../src/replay/run.ts';
import { playStorm } from './storm.ts';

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
const LAUNCH = [{ ...IDLE, launch: 1, fire: 1 }];

/** Multiplies the balls up to the limit, and every so often lays the wall again around them. */
function stoke(state: BricksState): void {
  applyPowerUp(POWER_UPS, state, 'M');
  if (state.ticks % TICKS_BETWEEN_WALLS !== 0 && state.wall.breakable > FEWEST_BRICKS) return;
  state.wall = buildWall(state.config, LAYOUT);
  for (const ball of state.balls) {
    for (const brick of bricksOverlapping(state.wall, ball)) removeBrick(state.wall, brick);
  }
}

window.playStorm = (frames) => {
  // A paddle from wall to wall loses no ball.
  const size = DEFAULT_CONFIG.width - 2;
  const paddles = { small_paddle_size: size, medium_paddle_size: size, large_paddle_size: size };
  const config = { ...DEFAULT_CONFIG, ...paddles, drop_interval: 3600, powerup_prob: DROP_CHANCE };
  const content = { config, levels: [LAYOUT] };
  const run = new Run(bricks, resolveSetup(bricks, { seed: 1, content }));
  return playStorm(art, run, frames, () => {
    stoke(run.state);
    run.step(LAUNCH);
    return {
      balls: run.state.balls.length,
      explosions: run.events.filter((event) => event.type === 'explosion').length,
    };
  });
};
