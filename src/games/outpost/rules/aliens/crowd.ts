import type { Point } from '../../../../engine/geometry.ts';
import { headingAt } from '../../../../engine/heading.ts';
import { type Entity, radiusOf } from '../entity.ts';
import { setPoint } from '../physics.ts';
import type { World } from '../state.ts';
import { isCommitted } from './components.ts';

interface Member extends Readonly<Point> {
  readonly entity: Entity;
  readonly radius: number;
  readonly isBuried: boolean;
  /** The sum of its neighbours' shoves so far. */
  across: number;
  down: number;
  /** The one that was filed before it in its strip. */
  readonly previous: Member | undefined;
}

/** The room that aliens like between their bodies, in pixels. */
const ELBOW_ROOM = 8;
/** The shove, in pixels a tick, of a neighbour on the very same spot, and the most that all together give. */
const FULL_SHOVE = 3.5;
const MOST_SHOVE = 1.6;
/** In pixels: no two enemies want more room, so all that crowd one are in its own strip of the map or the next. */
const STRIP_WIDTH = 24;
/** Of a turn: the golden angle, which parts any number of aliens that stand on one spot. */
const PARTING_TURNS = 0.382;

function memberFor(entity: Entity, previous?: Member): Member {
  const { x, y } = entity.position;
  const isBuried = entity.layer === 'underground';
  return { x, y, entity, radius: radiusOf(entity), isBuried, across: 0, down: 0, previous };
}

function part(member: Member): void {
  const away = headingAt(member.entity.id * PARTING_TURNS);
  member.across += away.x * FULL_SHOVE;
  member.down += away.y * FULL_SHOVE;
}

/** What is under the ground minds only what else is. */
function jostle(one: Member, other: Member): void {
  const across = one.x - other.x;
  const down = one.y - other.y;
  const squared = across * across + down * down;
  const room = one.radius + other.radius + ELBOW_ROOM;
  if (squared >= room * room || one.isBuried !== other.isBuried) return;
  if (squared === 0) {
    part(one);
    part(other);
    return;
  }
  const perPixel = FULL_SHOVE * (1 / Math.sqrt(squared) - 1 / room);
  one.across += across * perPixel;
  one.down += down * perPixel;
  other.across -= across * perPixel;
  other.down -= down * perPixel;
}

/** Each enemy meets only those filed before it, so a pair is tried once. */
function jostleEnemies(entities: readonly Entity[], strips: (Member | undefined)[]): Member[] {
  const members: Member[] = [];
  for (const entity of entities) {
    if (!entity.enemy) continue;
    const strip = Math.max(1, Math.floor(entity.position.x / STRIP_WIDTH));
    const member = memberFor(entity, strips[strip]);
    for (let near = strip - 1; near <= strip + 1; near++) {
      for (let other = strips[near]; other; other = other.previous) jostle(member, other);
    }
    strips[strip] = member;
    members.push(member);
  }
  return members;
}

/** Works out how each enemy is pushed by those that crowd it. Nothing pushes a boss. */
export function spreadOut({ entities, terrain }: World): void {
  const members = jostleEnemies(entities, new Array(terrain.columns));
  const bosses = entities.filter(({ boss }) => boss).map((boss) => memberFor(boss));
  for (const member of members) {
    const { enemy } = member.entity;
    if (!enemy || isCommitted(enemy)) continue;
    for (const boss of bosses) jostle(member, boss);
    const { across, down } = member;
    const share = MOST_SHOVE / Math.max(MOST_SHOVE, Math.sqrt(across * across + down * down));
    setPoint(enemy.shove, across * share, down * share);
  }
}
