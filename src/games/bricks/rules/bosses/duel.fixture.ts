import { steer, UP } from '../ball.ts';
import { CELL_ASPECT } from '../board.ts';
import { CAMPAIGN } from '../campaign/index.ts';
import { type Config, DEFAULT_CONFIG } from '../config.ts';
import type { BricksEvent } from '../events.ts';
import { Scene } from '../scene.fixture.ts';
import type { Ball } from '../state.ts';
import { buildWall } from '../wall.ts';
import { strikePart } from './blows.ts';
import { ENTRANCE_TICKS, partsOf, weakPartOf } from './parts.ts';
import type { Attack, Boss, BossId, Part, PartKind } from './state.ts';

export const BOSS_IDS: readonly BossId[] = ['queen', 'serpent', 'eclipse'];

export function stageOf(id: BossId): number {
  return CAMPAIGN.findIndex(({ boss }) => boss === id) + 1;
}

/** A boss's stage as it begins. */
export class Duel extends Scene {
  readonly boss: Boss;

  constructor(id: BossId, seed = 1, config: Partial<Config> = {}) {
    super({ config: { ...DEFAULT_CONFIG, ...config } }, seed, 'campaign', { stage: stageOf(id) });
    if (!this.state.boss) throw new Error(`No stage has the ${id}`);
    this.boss = this.state.boss;
  }

  get attack(): Attack {
    const [attack] = this.boss.attacks;
    if (!attack) throw new Error('There is no attack');
    return attack;
  }

  part(kind: PartKind, index = 0): Part {
    const part = partsOf(this.boss, kind).at(index);
    if (!part) throw new Error(`There is no ${kind}`);
    return part;
  }

  count(type: BricksEvent['type']): number {
    return this.all(type).length;
  }

  upTo(type: BricksEvent['type']): this {
    this.until(type);
    return this;
  }

  /** Adds a ball in flight. The first stays on the paddle, so that none is ever the last. */
  addBall(x: number, y: number, sideways = 0, vertical = UP): Ball {
    const [first] = this.state.balls;
    if (!first) throw new Error('There is no ball');
    const ball = { ...first, x, y, grip: null };
    steer(ball, sideways, vertical);
    this.state.balls.push(ball);
    return ball;
  }

  /** Straight up, from just beneath it. */
  throwAt(part: Part): Ball {
    return this.addBall(part.x, part.y + (part.radius + 0.9) / CELL_ASPECT);
  }

  strike(part: Part, cause: 'ball' | 'laser' = 'ball'): this {
    const emit = (event: BricksEvent): void => void this.events.push(event);
    strikePart({ state: this.state, boss: this.boss, emit }, part, part, cause);
    return this;
  }

  woundTo(health: number): this {
    while (this.boss.health > health) {
      this.boss.flinchTicks = 0;
      this.strike(weakPartOf(this.boss));
    }
    return this;
  }
}

/** After the entrance, in an empty arena, with the clocks running and the ball held on the paddle. */
export function duel(id: BossId): Duel {
  const made = new Duel(id).tick({}, ENTRANCE_TICKS);
  made.state.wall = buildWall(made.state.config, []);
  return made.startClocks();
}
