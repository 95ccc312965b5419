import { ballSpeed } from './ball.ts';
import type { Config } from './config.ts';
import type { Brick, BricksState, Wall } from './state.ts';
import { kindShown } from './wall.ts';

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

/** The keys that say where things are and how they move. */
type Physics = Pick<
  Config,
  'width' | 'height' | 'brick_length' | 'paddle_speed' | 'powerup_gravity' | 'bomb_speed'
>;

export interface Published extends Omit<Observation, 'wall' | 'config'> {
  readonly config: Physics;
  /** Its rows are written as a layout's are, down to the lowest brick. */
  readonly wall: Readonly<Pick<Wall, 'left' | 'breakable'>> & { readonly rows: readonly string[] };
}

const NO_BRICK = '.';

function lettersOf(row: readonly (Brick | null)[]): string {
  let letters = '';
  for (const brick of row) letters += brick ? kindShown(brick) : NO_BRICK;
  return letters;
}

export function publish(state: BricksState): Published {
  const { width, height, brick_length, paddle_speed, powerup_gravity, bomb_speed } = state.config;
  const { left, rows, breakable } = state.wall;
  const lowest = rows.findLastIndex((row) => row.some((brick) => brick !== null));
  return {
    ...observe(state),
    config: { width, height, brick_length, paddle_speed, powerup_gravity, bomb_speed },
    wall: { left, rows: rows.slice(0, lowest + 1).map(lettersOf), breakable },
  };
}
