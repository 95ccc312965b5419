import type { Stamper } from '../../../draw/canvas/stamper.ts';
import { lerp, type Point } from '../../../engine/geometry.ts';
import { centreOf } from '../rules/board.ts';
import type { BricksEvent } from '../rules/events.ts';
import type { BricksState, PowerId } from '../rules/state.ts';
import { toArt } from './field.ts';
import type { BricksFrame, Layer } from './layer.ts';
import { capsuleSprite } from './sprites/capsule.ts';

interface Snatched extends Readonly<Point> {
  readonly power: PowerId;
  age: number;
}

const FLIGHT_SECONDS = 0.4;
const SIZE_ON_ARRIVAL = 0.5;

/** The capsules that a Joker collects are seen to swoop down to the paddle. */
export class JokerLayer implements Layer {
  private snatched: Snatched[] = [];

  step(_: BricksState, events: readonly BricksEvent[]): void {
    for (const event of events) {
      if (event.type === 'power-snatch' && event.isCollected) this.snatched.push({ ...event, age: 0 });
    }
  }

  draw(stamper: Stamper, { state, elapsed, reducedMotion }: BricksFrame): void {
    for (const capsule of this.snatched) capsule.age += elapsed;
    this.snatched = this.snatched.filter(({ age }) => age < FLIGHT_SECONDS && !reducedMotion);
    const paddle = centreOf(state.paddle);
    for (const { x, y, power, age } of this.snatched) {
      const flown = (age / FLIGHT_SECONDS) ** 2;
      const place = toArt({ x: lerp(x, paddle.x, flown), y: lerp(y, paddle.y, flown) });
      stamper.stamp(capsuleSprite(power), place, { size: lerp(1, SIZE_ON_ARRIVAL, flown) });
    }
  }
}
