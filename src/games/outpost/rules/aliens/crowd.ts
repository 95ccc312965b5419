import { BroadPhase } from '../../../../engine/broad-phase.ts';
import type { Point, Size } from '../../../../engine/geometry.ts';
import { headingAt } from '../../../../engine/heading.ts';
import { type Entity, radiusOf, square } from '../entity.ts';
import { setPoint } from '../physics.ts';
import type { World } from '../state.ts';
import { sizeOfTerrain, type Terrain } from '../terrain/terrain.ts';
import type { Alien } from './components.ts';

interface Member extends Point {
  readonly entity: Entity;
  readonly alien: Alien;
}

/** The room that aliens like between their bodies, in pixels. */
const ELBOW_ROOM = 6;
/** The shove, in pixels a tick, of a neighbour on the very same spot, and the most that all together give. */
const FULL_SHOVE = 3.5;
const MOST_SHOVE = 1.6;
const CELL = 32;
/** The box in which the centres of an enemy's neighbours lie. */
const NEIGHBOURHOOD = square(40);
/** Members are filed as points. */
const NO_SIZE: Size = square(0);
/** Of a turn: the golden angle, which parts any number of aliens that stand on one spot. */
const PARTING_TURNS = 0.382;

const searches = new WeakMap<Terrain, BroadPhase<Member>>();

function searchFor(terrain: Terrain): BroadPhase<Member> {
  const kept = searches.get(terrain);
  if (kept) return kept;
  const search = new BroadPhase<Member>(sizeOfTerrain(terrain), CELL, NO_SIZE, () => NO_SIZE);
  searches.set(terrain, search);
  return search;
}

function shoveAway(member: Member, other: Member): void {
  // What is under the ground minds only what else is.
  if ((member.entity.layer === 'underground') !== (other.entity.layer === 'underground')) return;
  const across = member.x - other.x;
  const down = member.y - other.y;
  const distance = Math.sqrt(across * across + down * down);
  const room = radiusOf(member.entity) + radiusOf(other.entity) + ELBOW_ROOM;
  if (distance >= room) return;
  const away =
    distance > 0 ? { x: across / distance, y: down / distance } : headingAt(member.entity.id * PARTING_TURNS);
  const strength = FULL_SHOVE * (1 - distance / room);
  const { shove } = member.alien;
  setPoint(shove, shove.x + away.x * strength, shove.y + away.y * strength);
}

function limit(shove: Point): void {
  const strength = Math.sqrt(shove.x * shove.x + shove.y * shove.y);
  if (strength > MOST_SHOVE)
    setPoint(shove, (shove.x * MOST_SHOVE) / strength, (shove.y * MOST_SHOVE) / strength);
}

/** Works out how each enemy is pushed by those that crowd it. Nothing pushes a boss. */
export function spreadOut({ entities, terrain }: World): void {
  const members: Member[] = [];
  const bosses: Member[] = [];
  for (const entity of entities) {
    const { enemy, boss, position } = entity;
    if (enemy) members.push({ x: position.x, y: position.y, entity, alien: enemy });
    if (boss) bosses.push({ x: position.x, y: position.y, entity, alien: boss });
  }
  if (members.length === 0) return;
  const search = searchFor(terrain);
  search.fill(members);
  for (const member of members) {
    setPoint(member.alien.shove, 0, 0);
    for (const other of search.overlapping(member, NEIGHBOURHOOD))
      if (other !== member) shoveAway(member, other);
    for (const boss of bosses) shoveAway(member, boss);
    limit(member.alien.shove);
  }
}
