// What a course risks, in the pixels of detour that it is worth to avoid it.
import { clamp, type Point } from '../../../engine/geometry.ts';
import { distanceBetween } from '../../../engine/heading.ts';
import { PLAYER } from '../rules/tuning.ts';
import { clearanceFrom } from '../rules/warnings.ts';
import { COURSE_TICKS, type Course, placeAfter } from './course.ts';
import type { Foe, Mark, Mover, Sighting } from './sighting.ts';

const HIT_COST = 90;
/** The room that it likes to leave beside a shot or a warning, in pixels. */
const BERTH = 7;
/** A hit this many ticks away costs half as much: there is time to think again. */
const HALF_COST_TICKS = 45;
/** The room that it likes between itself and a foe's edge, and the cost of each pixel less. */
const ROOM = { enemy: 17, boss: 20, costPerPixel: 1.6 };
/** A crowd is judged by where it will be this soon. */
export const SOON_TICKS = 12;

const HERO_RADIUS = PLAYER.size / 2;

interface Brush {
  /** Below 0 is a hit. */
  readonly gap: number;
  readonly ticks: number;
}

function brushWithShot(course: Course, shot: Mover): Brush {
  const share = course.ticks / COURSE_TICKS;
  const x = shot.x - course.from.x;
  const y = shot.y - course.from.y;
  const across = shot.velocity.x - course.velocity.x * share;
  const down = shot.velocity.y - course.velocity.y * share;
  const closing = across * across + down * down;
  const ticks = closing === 0 ? 0 : clamp(-(x * across + y * down) / closing, 0, COURSE_TICKS);
  const missX = x + across * ticks;
  const missY = y + down * ticks;
  return { gap: Math.sqrt(missX * missX + missY * missY) - shot.radius - HERO_RADIUS, ticks };
}

function brushWithMark(course: Course, mark: Mark): Brush {
  const { warning } = mark;
  const ticks = Math.max(0, warning.ticksLeft);
  let gap = clearanceFrom(mark, warning, placeAfter(course, ticks));
  // What lingers, or runs down its lane, must also be kept clear of afterwards.
  if (warning.activeTicks > 1 || warning.shape === 'lane') {
    gap = Math.min(gap, clearanceFrom(mark, warning, placeAfter(course, ticks + SOON_TICKS)));
  }
  return { gap: gap - HERO_RADIUS, ticks };
}

function costOf({ gap, ticks }: Brush): number {
  if (gap >= BERTH) return 0;
  // Deeper is dearer, so that even a hopeless course leads outwards.
  const depth = gap > 0 ? (1 - gap / BERTH) / 2 : 1 - gap / HIT_COST;
  return (HIT_COST * depth * HALF_COST_TICKS) / (HALF_COST_TICKS + ticks);
}

export function riskOf(course: Course, { shots, marks }: Sighting): number {
  let risk = 0;
  for (const shot of shots) risk += costOf(brushWithShot(course, shot));
  for (const mark of marks) risk += costOf(brushWithMark(course, mark));
  return risk;
}

export function isHitWithin(course: Course, { shots, marks }: Sighting, within: number): boolean {
  const isHit = ({ gap, ticks }: Brush): boolean => gap < 0 && ticks <= within;
  return (
    shots.some((shot) => isHit(brushWithShot(course, shot))) ||
    marks.some((mark) => isHit(brushWithMark(course, mark)))
  );
}

/** The cost of being at a place, `SOON_TICKS` from now, among these foes. */
export function crowdingAt(place: Point, foes: readonly Foe[]): number {
  let cost = 0;
  for (const foe of foes) {
    const soon = { x: foe.x + foe.velocity.x * SOON_TICKS, y: foe.y + foe.velocity.y * SOON_TICKS };
    const room = foe.radius + (foe.isBoss ? ROOM.boss : ROOM.enemy);
    cost += Math.max(0, room - distanceBetween(place, soon)) * ROOM.costPerPixel;
  }
  return cost;
}
