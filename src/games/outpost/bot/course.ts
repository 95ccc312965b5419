import { lerp, type Point } from '../../../engine/geometry.ts';
import { openShare } from '../../../engine/grid-sight.ts';
import { headingAt } from '../../../engine/heading.ts';
import { hazardUnder, paceOn } from '../rules/physics.ts';
import { gridsOf } from '../rules/terrain/grids.ts';
import { isWalkable, tileAt } from '../rules/terrain/terrain.ts';
import type { Situation } from './situation.ts';

/** A straight walk, as far as a wall allows. */
export interface Course {
  /** Of length 1, or `STILL`. */
  readonly heading: Point;
  readonly from: Point;
  readonly velocity: Point;
  readonly ticks: number;
}

export const STILL: Point = { x: 0, y: 0 };

/** How far ahead a course is planned. */
export const COURSE_TICKS = 36;
/** On ice, the share of its present velocity that the player keeps over a course. */
const ICE_DRIFT = 0.55;

/** So many headings, evenly spread. */
export function compass(count: number): Point[] {
  return Array.from({ length: count }, (_, index) => headingAt(index / count));
}

/** The player's velocity, less what a wall stops: on ice that stays on, though it carries them nowhere. */
function skidOf({ view, hero }: Situation): Point {
  const { position, body, scale } = hero;
  const { x, y } = body.velocity;
  const feeler = scale.width / 2 + 1;
  const isOpen = (across: number, down: number): boolean =>
    isWalkable(tileAt(view.terrain, { x: position.x + across * feeler, y: position.y + down * feeler }));
  return { x: isOpen(Math.sign(x), 0) ? x : 0, y: isOpen(0, Math.sign(y)) ? y : 0 };
}

export function courseAlong(situation: Situation, heading: Point): Course {
  const { view, hero, place } = situation;
  const hazard = hazardUnder(view, hero);
  const speed = hero.body.speed * paceOn(hazard, hero);
  const drift = hazard === 'ice' ? ICE_DRIFT : 0;
  const skid = drift > 0 ? skidOf(situation) : STILL;
  const velocity = { x: lerp(heading.x * speed, skid.x, drift), y: lerp(heading.y * speed, skid.y, drift) };
  // The player's edge meets a wall before its centre would.
  const edgeTicks = hero.scale.width / 2 / speed;
  const reach = COURSE_TICKS + edgeTicks;
  const end = { x: place.x + velocity.x * reach, y: place.y + velocity.y * reach };
  const share = openShare(gridsOf(view.terrain).ground, hero.position, end);
  return { heading, from: place, velocity, ticks: Math.max(0, share * reach - edgeTicks) };
}

export function placeAfter({ from, velocity, ticks }: Course, after: number): Point {
  const walked = Math.min(after, ticks);
  return { x: from.x + velocity.x * walked, y: from.y + velocity.y * walked };
}

/** The ways that keys can walk. */
export const EIGHT_WAYS = compass(8);
