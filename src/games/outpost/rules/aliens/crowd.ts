import { BroadPhase } from '../../../../engine/broad-phase.ts';
import type { Point, Size } from '../../../../engine/geometry.ts';
import { headingAt } from '../../../../engine/heading.ts';
import { type Entity, radiusOf, square } from '../entity.ts';
import { setPoint } from '../physics.ts';
import type { World } from '../state.ts';
import { sizeOfTerrain, type Terrain } from '../terrain/terrain.ts';
import { isCommitted } from './components.ts';

interface Member extends Point {
  readonly entity: Entity;
  readonly radius: number;
  readonly isBuried: boolean;
}

/** The room that aliens like between their bodies, in pixels. */
const ELBOW_ROOM = 6;
/** The shove, in pixels a tick, of a neighbour on the very same spot, and the most that all together give. */
const FULL_SHOVE = 3.5;
const MOST_SHOVE = 1.6;
const CELL = 40;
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

function memberFor(entity: Entity): Member {
  const { x, y } = entity.position;
  return { x, y, entity, radius: radiusOf(entity), isBuried: entity.layer === 'underground' };
}

/** What is under the ground minds only what else is. */
function sumShoves(member: Member, neighbours: readonly Member[], shove: Point): void {
  let x = 0;
  let y = 0;
  for (const other of neighbours) {
    const across = member.x - other.x;
    const down = member.y - other.y;
    const squared = across * across + down * down;
    const room = member.radius + other.radius + ELBOW_ROOM;
    if (squared >= room * room || other === member || other.isBuried !== member.isBuried) continue;
    if (squared === 0) {
      const away = headingAt(member.entity.id * PARTING_TURNS);
      setPoint(shove, away.x * MOST_SHOVE, away.y * MOST_SHOVE);
      return;
    }
    const perPixel = FULL_SHOVE * (1 / Math.sqrt(squared) - 1 / room);
    x += across * perPixel;
    y += down * perPixel;
  }
  const share = MOST_SHOVE / Math.max(MOST_SHOVE, Math.sqrt(x * x + y * y));
  setPoint(shove, x * share, y * share);
}

/** Works out how each enemy is pushed by those that crowd it. Nothing pushes a boss. */
export function spreadOut({ entities, terrain }: World): void {
  const members: Member[] = [];
  const bosses: Member[] = [];
  for (const entity of entities) {
    if (entity.enemy) members.push(memberFor(entity));
    else if (entity.boss) bosses.push(memberFor(entity));
  }
  if (members.length === 0) return;
  const search = searchFor(terrain);
  search.fill(members);
  for (const member of members) {
    const { enemy } = member.entity;
    if (!enemy || isCommitted(enemy)) continue;
    const neighbours = search.overlapping(member, NEIGHBOURHOOD);
    for (const boss of bosses) neighbours.push(boss);
    sumShoves(member, neighbours, enemy.shove);
  }
}
