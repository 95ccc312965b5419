// What a person makes of a sighting: only some of it, a little wrongly, and carried on to the present.
import type { Point } from '../../../engine/geometry.ts';
import { distanceBetween } from '../../../engine/heading.ts';
import { type Random, randomBetween } from '../../../engine/random.ts';
import { REACTION_TICKS } from '../../../engine/reaction.ts';
import { ticksIn } from '../../../engine/time.ts';
import type { Mover, Sighting } from './sighting.ts';

/** How many shots, and how many warnings, a person can follow. */
const FOLLOWED = 4;
/** Either way. */
const MOST_ERROR = { pixels: 4, ticks: ticksIn(0.08) };

/** Of where things are, and of when they will happen. */
export interface Misjudgement extends Point {
  readonly ticks: number;
}

export function misjudge(random: Random): Misjudgement {
  const upTo = (most: number): number => randomBetween(random, -most, most);
  return { x: upTo(MOST_ERROR.pixels), y: upTo(MOST_ERROR.pixels), ticks: upTo(MOST_ERROR.ticks) };
}

function nearestFew<Thing extends Point>(things: Thing[], place: Point): Thing[] {
  if (things.length <= FOLLOWED) return things;
  return things
    .sort((one, other) => distanceBetween(one, place) - distanceBetween(other, place))
    .slice(0, FOLLOWED);
}

/** `seen` is as old as a person's reactions are slow. */
export function perceive(seen: Sighting, place: Point, error: Misjudgement): Sighting {
  const age = REACTION_TICKS + error.ticks;
  const carriedOn = <Thing extends Mover>(thing: Thing): Thing => ({
    ...thing,
    x: thing.x + thing.velocity.x * age + error.x,
    y: thing.y + thing.velocity.y * age + error.y,
  });
  const marks = seen.marks
    .map(({ x, y, warning }) => ({
      x: x + error.x,
      y: y + error.y,
      warning: { ...warning, ticksLeft: warning.ticksLeft - age },
    }))
    .filter(({ warning }) => warning.ticksLeft + warning.activeTicks > 0);
  return {
    ...seen,
    foes: seen.foes.map(carriedOn),
    missiles: nearestFew(seen.missiles.map(carriedOn), place),
    marks: nearestFew(marks, place),
  };
}
