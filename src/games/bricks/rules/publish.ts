// The observation for people's programs. docs/bots.md promises every field.
import { ballSpeed } from './ball.ts';
import type { Attack, Boss, Part } from './bosses/state.ts';
import { BRICKS } from './brick-kinds.ts';
import type { Config } from './config.ts';
import { EMPTY_CELL } from './layout.ts';
import type { Observation } from './observation.ts';
import type { Brick, BricksState, Wall } from './state.ts';
import { kindShown } from './wall.ts';

/** The keys that say where things are and how they move. */
type Physics = Pick<
  Config,
  'width' | 'height' | 'brick_length' | 'paddle_speed' | 'powerup_gravity' | 'bomb_speed'
>;

interface PublishedBoss extends Pick<Boss, 'id' | 'health'> {
  readonly parts: readonly Pick<Part, 'role' | 'x' | 'y' | 'radius' | 'vx' | 'vy'>[];
  readonly attacks: readonly Pick<Attack, 'target' | 'width' | 'ticks' | 'burnTicks'>[];
}

export interface Published extends Omit<Observation, 'wall' | 'config' | 'boss'> {
  readonly config: Physics;
  /** Its rows are written as a layout's are, down to the lowest brick. */
  readonly wall: Readonly<Pick<Wall, 'left' | 'breakable'>> & { readonly rows: readonly string[] };
  readonly boss: PublishedBoss | null;
}

/** A wall changes on few ticks, and writing it out is most of the work. */
const WRITTEN = new WeakMap<Wall, { readonly edits: number; readonly rows: readonly string[] }>();

function lettersOf(row: readonly (Brick | null)[]): string {
  return row.map((brick) => (brick && !BRICKS[brick.kind].hides ? kindShown(brick) : EMPTY_CELL)).join('');
}

function rowsOf(wall: Wall): readonly string[] {
  const written = WRITTEN.get(wall);
  if (written?.edits === wall.edits) return written.rows;
  const lowest = wall.rows.findLastIndex((row) => row.some((brick) => brick && !BRICKS[brick.kind].hides));
  const rows = wall.rows.slice(0, lowest + 1).map(lettersOf);
  WRITTEN.set(wall, { edits: wall.edits, rows });
  return rows;
}

function publishBoss({ id, health, parts, attacks }: Boss): PublishedBoss {
  return {
    id,
    health,
    parts: parts.map(({ role, x, y, radius, vx, vy }) => ({ role, x, y, radius, vx, vy })),
    attacks: attacks.map(({ target, width, ticks, burnTicks }) => ({ target, width, ticks, burnTicks })),
  };
}

export function publish(state: BricksState): Published {
  const { width, height, brick_length, paddle_speed, powerup_gravity, bomb_speed } = state.config;
  const { wall, boss } = state;
  return {
    config: { width, height, brick_length, paddle_speed, powerup_gravity, bomb_speed },
    level: state.level,
    phase: state.phase,
    lives: state.lives,
    wall: { left: wall.left, rows: rowsOf(wall), breakable: wall.breakable },
    paddle: state.paddle,
    balls: state.balls,
    ballSpeed: ballSpeed(state),
    capsules: state.capsules,
    bolts: state.bolts,
    ufo: state.ufo,
    bombs: state.bombs,
    boss: boss && publishBoss(boss),
    canMoveOn: state.canMoveOn,
    timers: state.timers,
    descentTicks: state.descentTicks,
  };
}
