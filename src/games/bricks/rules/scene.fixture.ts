import { applyPowerUp } from '../../../engine/power-ups.ts';
import { resolveSetup } from '../../../engine/setup.ts';
import { ticksIn } from '../../../engine/time.ts';
import { steer, UP } from './ball.ts';
import { centreOf, LAYOUT_TOP_ROW } from './board.ts';
import { DEFAULT_CONFIG } from './config.ts';
import type { Content } from './content.ts';
import type { BricksEvent } from './events.ts';
import { bricks } from './game.ts';
import { type BricksInput, IDLE } from './input.ts';
import { POWER_UPS } from './power-ups.ts';
import type { Ball, BricksState, PowerId } from './state.ts';
import { columnAt, kindShown } from './wall.ts';

type Overrides = Partial<Content['config']>;
type EventOf<Type> = Extract<BricksEvent, { type: Type }>;

const PATIENCE_SECONDS = 60;

export function rowsOf(picture: string): string[] {
  return picture.trim().split(/\s+/);
}

/** A run to act on, with all that has happened in it. */
export class Scene {
  readonly state: BricksState;
  readonly events: BricksEvent[] = [];

  constructor(content: Content, seed = 1, mode = 'classic', options = {}) {
    this.state = bricks.start(resolveSetup(bricks, { mode, seed, options, content }));
  }

  get ball(): Ball {
    const [ball] = this.state.balls;
    if (!ball) throw new Error('There is no ball');
    return ball;
  }

  get paddleX(): number {
    return centreOf(this.state.paddle).x;
  }

  tick(input: Partial<BricksInput> = {}, ticks = 1): this {
    for (let tick = 0; tick < ticks && !this.state.ending; tick++) {
      bricks.step(this.state, [{ ...IDLE, ...input }], (event) => this.events.push(event));
    }
    return this;
  }

  wait(seconds: number, input: Partial<BricksInput> = {}): this {
    return this.tick(input, ticksIn(seconds));
  }

  /** Plays on to the next event of a type. */
  until<Type extends BricksEvent['type']>(type: Type, input: Partial<BricksInput> = {}): EventOf<Type> {
    const seen = this.all(type).length;
    for (let tick = 0; tick < ticksIn(PATIENCE_SECONDS); tick++) {
      const event = this.tick(input).all(type)[seen];
      if (event) return event;
    }
    throw new Error(`No ${type} came`);
  }

  all<Type extends BricksEvent['type']>(type: Type): EventOf<Type>[] {
    return this.events.filter((event): event is EventOf<Type> => event.type === type);
  }

  /** Puts a ball in flight, in place of any that the paddle holds. */
  throwBall(x: number, y: number, sideways = 0, vertical = UP): Ball {
    const ball: Ball = { x, y, dx: 0, dy: 0, grip: null, idleTicks: 0 };
    steer(ball, sideways, vertical);
    this.state.balls = [...this.state.balls.filter((other) => other.grip === null), ball];
    this.state.phase = 'playing';
    this.state.hasLaunched = true;
    return ball;
  }

  /** Starts the level's clocks with the ball kept on the paddle, out of the way. */
  startClocks(): this {
    this.state.phase = 'playing';
    this.state.hasLaunched = true;
    return this;
  }

  give(...powers: PowerId[]): this {
    for (const power of powers) applyPowerUp(POWER_UPS, this.state, power);
    return this;
  }

  /** The bricks as they look, in the rows and columns of the level's layout. */
  picture(): string[] {
    const { wall, levels, level, config } = this.state;
    return (levels[level]?.layout ?? []).map((line, row) => {
      const first = columnAt(config, wall, (config.width - (line.length - 1) * config.brick_length) / 2);
      const cells =
        wall.rows[(levels[level]?.top ?? LAYOUT_TOP_ROW) + row]?.slice(first, first + line.length) ?? [];
      return cells.map((brick) => (brick ? kindShown(brick) : '.')).join('');
    });
  }
}

/** A level drawn as a layout, with `^` for a ball flying straight up. Nothing drops unless asked for. */
export function scene(picture: string, overrides: Overrides = {}, seed = 1): Scene {
  const config = { ...DEFAULT_CONFIG, powerup_prob: 0, ...overrides };
  const rows = rowsOf(picture);
  const layout = rows.map((row) => row.replaceAll('^', '.'));
  const made = new Scene({ config, levels: [layout, layout] }, seed);
  for (const [row, line] of rows.entries()) {
    const left = Math.floor((config.width - line.length * config.brick_length) / 2);
    for (const { index } of line.matchAll(/\^/g)) {
      made.throwBall(left + (index + 0.5) * config.brick_length, LAYOUT_TOP_ROW + row + 0.5);
    }
  }
  return made;
}

/** The boss's level, with its ball waiting. On the default board the UFO covers rows 2 to 5. */
export function bossScene(overrides: Overrides = {}, arena = '.'): Scene {
  const config = { ...DEFAULT_CONFIG, ...overrides };
  return new Scene({ config, levels: [['1']], arena: rowsOf(arena) }).tick({ skip: 1 });
}
