import { resolveSetup } from '../../../engine/setup.ts';
import { ticksIn } from '../../../engine/time.ts';
import { summonBoss } from './boss.ts';
import type { LastStandEvent } from './events.ts';
import { lastStand } from './game.ts';
import { IDLE, type LastStandInput } from './input.ts';
import { beginPhase } from './phase.ts';
import type { PickupKind } from './pickup-kinds.ts';
import { dropPickup } from './pickups.ts';
import type { RobotKind } from './robot-kinds.ts';
import { fireShot, LEFT } from './shots.ts';
import { type Orders, spawnRobot } from './spawn.ts';
import { stageAt } from './stages.ts';
import type { Boss, Hero, LastStandState, ModeId, Robot } from './state.ts';

type Keys = Partial<LastStandInput>;
type EventOf<Type> = Extract<LastStandEvent, { type: Type }>;

const PATIENCE_TICKS = ticksIn(200);

export const FIRE: Keys = { fire: 1 };

/** A run to act on, with all that has happened in it. */
export class Scene {
  readonly state: LastStandState;
  readonly events: LastStandEvent[] = [];
  private readonly emit = (event: LastStandEvent): void => void this.events.push(event);
  private readonly beforeEachTick: (() => void)[] = [];

  constructor(mode: ModeId, stage?: number, seed = 1) {
    this.state = lastStand.start(resolveSetup(lastStand, { mode, seed, options: stage ? { stage } : {} }));
  }

  get hero(): Hero {
    return this.seat(0);
  }

  get boss(): Boss {
    if (!this.state.boss) throw new Error('There is no boss');
    return this.state.boss;
  }

  seat(player: number): Hero {
    const hero = this.state.heroes[player];
    if (!hero) throw new Error(`There is no player ${player}`);
    return hero;
  }

  /** Stops the clocks that send waves and power-ups, so that only what a test places is in play. */
  quiet(): this {
    beginPhase(this.state, 'waves');
    this.beforeEachTick.push(() => {
      this.state.ticks = 1;
      if (this.state.phase === 'waves') this.state.phaseTicks = -1;
    });
    return this;
  }

  /** Nothing can touch the heroes. */
  ghostly(): this {
    this.beforeEachTick.push(() => {
      for (const hero of this.state.heroes) hero.timers = [{ id: 'safety', ticksLeft: 2, ticksTotal: 2 }];
    });
    return this;
  }

  /** Goes straight to the stage's boss, as it comes to rest after entering. */
  duel(): this {
    beginPhase(this.state, 'boss');
    summonBoss(this.state, stageAt(this.state.level).boss);
    while (this.boss.action === 'entering') this.tick();
    return this;
  }

  tick(keys: Keys = {}, partnerKeys: Keys = {}): this {
    if (this.state.outcome !== 'unfinished') return this;
    for (const prepare of this.beforeEachTick) prepare();
    const inputs = [keys, partnerKeys].map((pressed) => ({ ...IDLE, ...pressed }));
    lastStand.step(this.state, inputs, this.emit);
    return this;
  }

  wait(seconds: number, keys: Keys = {}): this {
    for (let left = ticksIn(seconds); left > 0; left--) this.tick(keys);
    return this;
  }

  /** Plays on to the next event of a type. */
  until<Type extends LastStandEvent['type']>(type: Type, keys: Keys = {}): EventOf<Type> {
    for (let left = PATIENCE_TICKS; left > 0; left--) {
      const from = this.events.length;
      const [event] = this.tick(keys).all(type, from);
      if (event) return event;
    }
    throw new Error(`No ${type} came`);
  }

  all<Type extends LastStandEvent['type']>(type: Type, from = 0): EventOf<Type>[] {
    return this.events.slice(from).filter((event): event is EventOf<Type> => event.type === type);
  }

  /** Puts a robot so far ahead of the first hero, and so far below. */
  place(kind: RobotKind, ahead: number, below = 0, orders: Orders = {}): Robot {
    return spawnRobot(this.state, kind, { x: this.hero.x + ahead, y: this.hero.y + below }, orders);
  }

  /** Sends an enemy shot level past the first hero, so far below. */
  shoot(ahead: number, below = 0): this {
    fireShot(this.state, 'orb', { x: this.hero.x + ahead, y: this.hero.y + below }, LEFT);
    return this;
  }

  /** A shot that lands at once, safety or not. */
  hurt(hero = this.hero): this {
    hero.timers = [];
    fireShot(this.state, 'orb', hero, LEFT);
    return this.tick();
  }

  give(...kinds: PickupKind[]): this {
    for (const kind of kinds) {
      dropPickup(this.state, kind, this.hero, LEFT, this.emit);
      this.tick();
    }
    return this;
  }
}

export function classic(): Scene {
  return new Scene('classic').quiet();
}

export function onslaught(stage = 1): Scene {
  return new Scene('onslaught', stage).quiet();
}
