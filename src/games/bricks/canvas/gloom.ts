import { approach, progressOf } from '../../../draw/canvas/easing.ts';
import { glowSprite } from '../../../draw/canvas/effect-sprites.ts';
import { SHADOW } from '../../../draw/canvas/light.ts';
import type { Stamper } from '../../../draw/canvas/stamper.ts';
import { lerp, type Point } from '../../../engine/geometry.ts';
import { centreOf } from '../rules/board.ts';
import type { BricksState } from '../rules/state.ts';
import { toArt } from './field.ts';
import { type BricksFrame, isLit, type Layer } from './layer.ts';

/** How much of the sky it takes, and how much of a brick it leaves: enough to aim at. */
const DARK = { sky: 0.86, brickLeft: 0.09 };
/** It does not lift whole as it blinks, which would flash the entire field. */
const WANING_DEPTH = 0.8;
const FALLING_RATE = 5;
/** Less than the eye can tell from daylight. */
const LEAST_DEPTH = 0.01;
/** All is lit within `bright` of a lamp, and nothing beyond `reach`. */
const LAMP = { bright: 100, reach: 250 };
/** Pools are slow to paint, and a crowd of balls needs few. */
const MOST_POOLS = 4;
const POOL = glowSprite(0xffd9a0, 170, 0.24);

/** Darkness. It hides the sky and the bricks, but for the light of the balls and the paddle. */
export class Gloom implements Layer {
  /** From 0 by day to 1. */
  private depth: number;
  private lamps: readonly Point[] = [];

  constructor(state: BricksState) {
    this.depth = Number(state.active.dark);
  }

  /** How well a brick shows with no lamp near. */
  get ambientLight(): number {
    return this.depth < LEAST_DEPTH ? 1 : lerp(1, DARK.brickLeft, this.depth);
  }

  /** From 0 to 1, at a place in the art. */
  lamplightAt({ x, y }: Point): number {
    let nearestSquared = LAMP.reach ** 2;
    for (const lamp of this.lamps)
      nearestSquared = Math.min(nearestSquared, (lamp.x - x) ** 2 + (lamp.y - y) ** 2);
    return progressOf(Math.sqrt(nearestSquared), LAMP.reach, LAMP.bright) ** 2;
  }

  step(): void {}

  draw(stamper: Stamper, frame: BricksFrame): void {
    this.depth = approach(this.depth, depthOf(frame), FALLING_RATE, frame.elapsed);
    if (this.depth < LEAST_DEPTH) return;
    this.lamps = [centreOf(frame.state.paddle), ...frame.state.balls].map(toArt);
    stamper.wash(SHADOW, DARK.sky * this.depth);
    for (const lamp of this.lamps.slice(0, MOST_POOLS)) stamper.stamp(POOL, lamp, { opacity: this.depth });
  }
}

function depthOf(frame: BricksFrame): number {
  if (!frame.state.active.dark) return 0;
  return isLit(frame, 'dark') ? 1 : WANING_DEPTH;
}
