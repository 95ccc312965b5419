// The motion of debris, sparks and floating numbers. How they look is up to each host's view.
import type { Range } from '../engine/game.ts';
import type { Point } from '../engine/geometry.ts';
import { createRandom, type Random, randomBetween } from '../engine/random.ts';

/** How particles move. Lengths are in the view's own units, and times in seconds. */
export interface Spray {
  readonly count: number;
  readonly speed: Range;
  readonly life: Range;
  /** In radians, clockwise from the right. By default, all round. */
  readonly heading?: Range;
  /** Downward acceleration. */
  readonly gravity?: number;
  /** The rate at which speed is lost: at 1, about two thirds of it in a second. */
  readonly drag?: number;
  /** How long they wait, unseen, before they set off. */
  readonly delay?: number;
}

export interface Particle<Look> extends Point {
  readonly look: Look;
  readonly spray: Spray;
  readonly velocity: Point;
  readonly life: number;
  /** A random number from 0 to 1 of its own, to vary its size or spin by. */
  readonly variety: number;
  /** Negative while it waits. */
  age: number;
}

const ALL_ROUND: Range = { min: 0, max: 2 * Math.PI };

/** How many times the limit may be held in all. A long chain of blasts waits with more than it ever shows. */
const WAITING_ROOM = 4;

/** One particle that stays where it is. */
export function lasting(seconds: number): Spray {
  return { count: 1, speed: { min: 0, max: 0 }, life: { min: seconds, max: seconds } };
}

export class Particles<Look> {
  private particles: Particle<Look>[] = [];
  private readonly random: Random = createRandom(0);

  /** With more than `limit` on show, the oldest give way, so that the busiest moment has a known cost. */
  constructor(private readonly limit: number) {}

  emit(from: Point, spray: Spray, look: Look): void {
    for (let made = 0; made < spray.count; made++) {
      const heading = this.within(spray.heading ?? ALL_ROUND);
      const speed = this.within(spray.speed);
      this.particles.push({
        x: from.x,
        y: from.y,
        look,
        spray,
        velocity: { x: Math.cos(heading) * speed, y: Math.sin(heading) * speed },
        life: this.within(spray.life),
        variety: randomBetween(this.random, 0, 1),
        age: -(spray.delay ?? 0),
      });
    }
    this.particles.splice(0, this.particles.length - this.limit * WAITING_ROOM);
  }

  advance(seconds: number): void {
    if (this.particles.length === 0) return;
    const waiting: Particle<Look>[] = [];
    const shown: Particle<Look>[] = [];
    for (const particle of this.particles) {
      particle.age += seconds;
      if (particle.age > 0) move(particle, Math.min(seconds, particle.age));
      if (particle.age < 0) waiting.push(particle);
      else if (particle.age < particle.life) shown.push(particle);
    }
    this.particles = shown.slice(-this.limit).concat(waiting);
  }

  /** Visits those on show, oldest first. `progress` runs from 0 at birth to 1 at the end. */
  forEach(visit: (particle: Readonly<Particle<Look>>, progress: number) => void): void {
    for (const particle of this.particles) {
      if (particle.age >= 0) visit(particle, particle.age / particle.life);
    }
  }

  private within({ min, max }: Range): number {
    return randomBetween(this.random, min, max);
  }
}

function move(particle: Particle<unknown>, seconds: number): void {
  const { velocity } = particle;
  const { gravity = 0, drag = 0 } = particle.spray;
  const kept = Math.exp(-drag * seconds);
  velocity.x *= kept;
  velocity.y = velocity.y * kept + gravity * seconds;
  particle.x += velocity.x * seconds;
  particle.y += velocity.y * seconds;
}
