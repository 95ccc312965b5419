// What is on its way to the paddle's row, and is better not met.
import { TICKS_PER_SECOND } from '../../../engine/time.ts';
import { BOMB_SIZE, CAPSULE_SIZE, centreOf } from '../rules/board.ts';
import { clearanceOf } from '../rules/bosses/fair-play.ts';
import type { Attack } from '../rules/bosses/state.ts';
import type { Observation } from '../rules/observation.ts';
import { POWER_UPS } from '../rules/power-ups.ts';
import { followCapsule, type Landing } from './forecast.ts';
import { capsulesWatched } from './sight.ts';

export interface Threat {
  readonly x: number;
  readonly width: number;
  /** The ticks from now in which it can harm. */
  readonly from: number;
  readonly to: number;
  /** In columns of detour: for coming too near it, and as much again for each column more. */
  readonly cost: number;
}

const BOMB_COST = 100;
/** A mark is a sure loss, and where a ball will come down among a boss's parts is only a guess. */
const ATTACK_COST = 5000;
/** An attack spares a paddle that is meeting a ball on its mark within so many ticks. */
const SPARED_TICKS = 20;
/** Far below that of missing the ball. */
const BAD_CAPSULE_COST = 4;
/** How long a capsule takes to fall past the paddle. */
const PASSING_TICKS = 10;

function bombsIn({ bombs, paddle, config }: Observation): Threat[] {
  const fall = config.bomb_speed / TICKS_PER_SECOND;
  return bombs.map(({ x, y }) => ({
    x,
    width: BOMB_SIZE.width,
    from: (paddle.y - BOMB_SIZE.height / 2 - y) / fall,
    to: (centreOf(paddle).y - y) / fall + 1,
    cost: BOMB_COST,
  }));
}

function attacksIn(view: Observation, ball: Landing): Threat[] {
  const spares = (attack: Attack): boolean =>
    Math.abs(ball.x - attack.target) < clearanceOf(view, attack) &&
    Math.abs(ball.ticks - attack.ticks) < SPARED_TICKS;
  return (view.boss?.attacks ?? [])
    .filter((attack) => attack.ticks === 0 || !spares(attack))
    .map(({ target, width, ticks, burnTicks }) => ({
      x: target,
      width,
      from: ticks - 1,
      to: ticks + burnTicks,
      cost: ATTACK_COST,
    }));
}

function badCapsulesIn(view: Observation): Threat[] {
  return capsulesWatched(view)
    .filter(({ power }) => POWER_UPS[power].tone === 'bad')
    .map((capsule) => followCapsule(view, capsule))
    .map(({ x, ticks }) => ({
      x,
      width: CAPSULE_SIZE.width,
      from: ticks,
      to: ticks + PASSING_TICKS,
      cost: BAD_CAPSULE_COST,
    }));
}

export function threatsIn(view: Observation, ball: Landing): Threat[] {
  return [...bombsIn(view), ...attacksIn(view, ball), ...badCapsulesIn(view)];
}
