// What a player makes of a sighting: only some of it, a little wrongly, and carried on to the present.
import type { Point } from '../../../engine/geometry.ts';
import { distanceBetween } from '../../../engine/heading.ts';
import { type Random, randomBetween } from '../../../engine/random.ts';
import type { Mover, Sighting } from './sighting.ts';

import type { Skill } from './skills.ts';

/** Of where things are, and of when they will happen. */
export interface Misjudgement extends Point {
  readonly ticks: number;
}

export function misjudge(random: Random, { mostError }: Skill): Misjudgement {
  const upTo = (most: number): number => randomBetween(random, -most, most);
  return { x: upTo(mostError.pixels), y: upTo(mostError.pixels), ticks: upTo(mostError.ticks) };
}

function nearestFew<Thing extends Point>(things: Thing[], place: Point, count: number): Thing[] {
  if (things.length <= count) return things;
  return things
    .sort((one, other) => distanceBetween(one, place) - distanceBetween(other, place))
    .slice(0, count);
}

/** `seen` is as old as its reactions are slow. */
export function perceive(seen: Sighting, place: Point, skill: Skill, error: Misjudgement): Sighting {
  const age = skill.lateTicks + error.ticks;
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
    shots: nearestFew(seen.shots.map(carriedOn), place, skill.followed),
    marks: nearestFew(marks, place, skill.followed),
  };
}
