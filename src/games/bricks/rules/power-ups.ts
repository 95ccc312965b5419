import type { PowerUp, PowerUpTable } from '../../../engine/power-ups.ts';
import { ticksIn } from '../../../engine/time.ts';
import { multiplyBalls } from './ball.ts';
import type { ConfigKey } from './config.ts';
import { resizePaddle } from './paddle.ts';
import type { BricksState, PowerId } from './state.ts';

function duration({ config }: BricksState): number {
  return ticksIn(config.powerup_duration);
}

function paddleOf(size: ConfigKey): Pick<PowerUp<PowerId, BricksState>, 'start' | 'end'> {
  return {
    start: (state) => resizePaddle(state, state.config[size]),
    end: (state) => resizePaddle(state, state.config.medium_paddle_size),
  };
}

/** A row with only a duration changes nothing itself: the rules that it bends ask whether it is active. */
export const POWER_UPS: PowerUpTable<PowerId, BricksState> = {
  E: { name: 'Expand Paddle', duration, replaces: ['S'], ...paddleOf('large_paddle_size') },
  S: { name: 'Shrink Paddle', duration, replaces: ['E'], ...paddleOf('small_paddle_size') },
  M: { name: 'Ball Multiplier', start: multiplyBalls },
  F: { name: 'Fast Ball', duration },
  T: { name: 'Thru Ball', duration },
  G: { name: 'Paddle Grab', duration },
  L: { name: 'Laser Paddle', duration },
};

/** What Classic drops, each as likely as the next. Replays depend on the order. */
export const POWER_IDS: readonly PowerId[] = ['E', 'S', 'M', 'F', 'T', 'G', 'L'];
