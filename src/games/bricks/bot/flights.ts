import type { Observation } from '../rules/observation.ts';
import type { Ball } from '../rules/state.ts';
import { type Flight, followBall } from './forecast.ts';

interface Memory {
  readonly flight: Flight;
  /** All that it rests on, and that can change at a stroke. */
  readonly premises: readonly number[];
  age: number;
}

/** Whatever else changes is noticed within so many ticks. */
const FRESH_TICKS = 8;

/** Follows balls, keeping each forecast while it holds: following is most of a bot's work. */
export class Flights {
  private readonly memories = new WeakMap<Ball, Memory>();

  /** At most once a tick for each ball. */
  of(view: Observation, ball: Ball, maxHits: number): Flight {
    if (view.ufo || view.boss) return followBall(view, ball, maxHits);
    const premises = [ball.dx, ball.dy, view.ballSpeed, view.wall.breakable, view.timers.length];
    const memory = this.memories.get(ball);
    if (memory && memory.age < FRESH_TICKS && memory.premises.every((value, at) => value === premises[at])) {
      memory.age += 1;
      return { ...memory.flight, ticks: memory.flight.ticks - memory.age };
    }
    const flight = followBall(view, ball, maxHits);
    this.memories.set(ball, { flight, premises, age: 0 });
    return flight;
  }
}
