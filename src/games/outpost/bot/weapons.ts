import type { Point } from '../../../engine/geometry.ts';
import { distanceBetween } from '../../../engine/heading.ts';
import { SHOTS } from '../rules/attack-kinds.ts';
import { AIM_STEPS, type OutpostInput } from '../rules/input.ts';
import { STRIKE } from '../rules/tuning.ts';
import { compass } from './course.ts';
import type { Foe } from './sighting.ts';
import type { Situation } from './situation.ts';
import { chooseMark } from './target.ts';

export type Attack = Pick<OutpostInput, 'aim' | 'fire' | 'strike'>;

const AIMS = compass(AIM_STEPS);
/** The aim that leaves the choice of foe to the rules. */
const NEAREST = 0;

function aimAt(from: Point, to: Point): number {
  let best = 0;
  let most = -Infinity;
  for (let step = 0; step < AIM_STEPS; step++) {
    const heading = AIMS[step];
    const likeness = heading ? heading.x * (to.x - from.x) + heading.y * (to.y - from.y) : most;
    if (likeness <= most) continue;
    best = step;
    most = likeness;
  }
  return best + 1;
}

/** Where a foe will be when a bolt reaches it. */
function leadOf(foe: Foe, from: Point): Point {
  const ticks = distanceBetween(from, foe) / SHOTS.bolt.speed;
  return { x: foe.x + foe.velocity.x * ticks, y: foe.y + foe.velocity.y * ticks };
}

function canStrike({ hero, place, seen }: Situation): boolean {
  if (hero.player.strikeCooldown > 0) return false;
  return seen.foes.some((foe) => !foe.isHidden && distanceBetween(place, foe) < foe.radius + STRIKE.reach);
}

/** As on keys alone: auto-fire stays on, and both weapons take the nearest foe. */
export function attackNearest(situation: Situation): Attack {
  return { aim: NEAREST, fire: 1, strike: Number(canStrike(situation)) };
}

/** As with a mouse: it picks its mark, leads it, and saves its charge when there is none. */
export function attackChosen(situation: Situation, quarry: Foe | undefined): Attack {
  if (canStrike(situation)) return { aim: NEAREST, fire: 1, strike: 1 };
  const { place } = situation;
  const mark = chooseMark(situation, quarry);
  return {
    aim: mark ? aimAt(place, leadOf(mark, place)) : NEAREST,
    fire: Number(mark !== undefined),
    strike: 0,
  };
}
