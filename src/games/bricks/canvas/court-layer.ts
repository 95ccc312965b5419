import { approach, idleSeconds, progressOf } from '../../../draw/canvas/easing.ts';
import { ORIGIN } from '../../../draw/canvas/sprite.ts';
import type { Stamper } from '../../../draw/canvas/stamper.ts';
import { createRandom, randomBetween } from '../../../engine/random.ts';
import { type Scenery, sceneryOf } from '../look.ts';
import { WALL_THICKNESS } from '../rules/board.ts';
import type { BricksEvent } from '../rules/events.ts';
import type { BricksState } from '../rules/state.ts';
import { fieldOf, ROW } from './field.ts';
import { type BricksFrame, type Layer, opacityOf } from './layer.ts';
import { courtSprite } from './sprites/court.ts';
import { COIN_TURNS, coinSprite } from './sprites/spells.ts';

const SKY_CHANGE_SECONDS = 1.2;
/** Dim, so that nobody takes a coin for something to catch. */
const SHOWER = { coins: 26, seed: 7, opacity: 0.5, rate: 8, turnsPerSecond: 7 };

const RANDOM = createRandom(SHOWER.seed);
/** Places are shares of the field. */
const COINS = Array.from({ length: SHOWER.coins }, (_, coin) => ({
  across: (coin + 1) / (SHOWER.coins + 1),
  down: randomBetween(RANDOM, 0, 1),
  fieldsPerSecond: randomBetween(RANDOM, 0.14, 0.26),
}));

/** The ground of it all: the sky, the rails, and the coins of a Gold Rush. */
export class CourtLayer implements Layer {
  private scenery: Scenery;
  /** Endless changes its sky in the midst of play, so the old one fades away. */
  private leaving: { readonly scenery: Scenery; age: number } | undefined;
  private gold: number;

  constructor(state: BricksState) {
    this.scenery = sceneryOf(state);
    this.gold = Number(state.active.gold);
  }

  step(state: BricksState, events: readonly BricksEvent[]): void {
    if (events.some((event) => event.type === 'wave')) this.leaving = { scenery: this.scenery, age: 0 };
    this.scenery = sceneryOf(state);
  }

  draw(stamper: Stamper, frame: BricksFrame): void {
    const field = fieldOf(frame.state.config);
    stamper.stamp(courtSprite(field, sceneryOf(frame.state)), ORIGIN);
    if (this.leaving) {
      this.leaving.age += frame.elapsed;
      const opacity = progressOf(this.leaving.age, SKY_CHANGE_SECONDS, 0);
      stamper.stamp(courtSprite(field, this.leaving.scenery), ORIGIN, { opacity });
    }
    const gold = opacityOf(frame, 'gold');
    this.gold = gold > 0 ? approach(this.gold, gold, SHOWER.rate, frame.elapsed) : 0;
    if (this.gold > 0) drawShower(stamper, frame, this.gold * SHOWER.opacity);
  }
}

function drawShower(stamper: Stamper, frame: BricksFrame, opacity: number): void {
  const { width, height } = fieldOf(frame.state.config);
  const top = (WALL_THICKNESS + 1 / 2) * ROW;
  const seconds = idleSeconds(frame);
  COINS.forEach(({ across, down, fieldsPerSecond }, coin) => {
    const fallen = (down + seconds * fieldsPerSecond) % 1;
    const turn = Math.floor(coin + seconds * SHOWER.turnsPerSecond) % COIN_TURNS;
    stamper.stamp(coinSprite(turn), { x: across * width, y: top + fallen * (height - top) }, { opacity });
  });
}
