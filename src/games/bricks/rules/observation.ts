import { ballSpeed } from './ball.ts';
import type { BricksState } from './state.ts';

type Visible =
  | 'config'
  | 'level'
  | 'phase'
  | 'lives'
  | 'wall'
  | 'paddle'
  | 'balls'
  | 'capsules'
  | 'bolts'
  | 'ufo'
  | 'bombs'
  | 'boss'
  | 'canMoveOn'
  | 'timers'
  | 'descentTicks';

/** What a player can see. */
export interface Observation extends Readonly<Pick<BricksState, Visible>> {
  /** In columns a tick, a row counting as two. */
  readonly ballSpeed: number;
}

export function observe(state: BricksState): Observation {
  return {
    config: state.config,
    level: state.level,
    phase: state.phase,
    lives: state.lives,
    wall: state.wall,
    paddle: state.paddle,
    balls: state.balls,
    ballSpeed: ballSpeed(state),
    capsules: state.capsules,
    bolts: state.bolts,
    ufo: state.ufo,
    bombs: state.bombs,
    boss: state.boss,
    canMoveOn: state.canMoveOn,
    timers: state.timers,
    descentTicks: state.descentTicks,
  };
}
