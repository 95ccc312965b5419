import { clamp, lerp, type Point } from '../../../engine/geometry.ts';
import type { Body } from './components.ts';
import type { Entity, Layer } from './entity.ts';
import type { Sight } from './observation.ts';
import { type Hazard, PLANETS } from './planets.ts';
import { HAZARD, isSolid, isWalkable, type Terrain, TILE, tileAt, tileIn } from './terrain/terrain.ts';
import { factorOf } from './timers.ts';
import { HAZARDS } from './tuning.ts';

type Land = Pick<Sight, 'planet' | 'terrain'>;

/** Half the side of the largest footprint. Even a boss's feet fit a gap of one tile, so nothing gets stuck. */
const LARGEST_FOOT = 7;
/** Left between a body and a wall, so that it is in no doubt which tile its edge is on. */
const SKIN = 1 / 64;
/** The share of knockback that is left after a tick. */
const PUSH_KEPT = 0.8;
/** Anything slower has stopped. */
const STILL = 0.02;

/** Adding 0 turns -0, which JSON cannot hold, into 0. */
export function setPoint(point: Point, x: number, y: number): void {
  point.x = x + 0;
  point.y = y + 0;
}

function tileOf(pixels: number): number {
  return Math.floor(pixels / TILE);
}

function footOf({ scale }: Entity): number {
  return Math.min(scale.width / 2, LARGEST_FOOT);
}

function isBlocked(
  terrain: Terrain,
  layer: Layer,
  isAcross: boolean,
  along: number,
  beside: number,
): boolean {
  const tile = isAcross ? tileIn(terrain, along, beside) : tileIn(terrain, beside, along);
  return layer === 'ground' ? !isWalkable(tile) : isSolid(tile);
}

/** Moves along one axis, and says whether a wall stopped it. `drift` is the motion along the other. */
function advance(terrain: Terrain, entity: Entity, isAcross: boolean, step: number, drift: number): boolean {
  const { position, layer } = entity;
  const foot = footOf(entity);
  const front = step > 0 ? foot : -foot;
  const start = isAcross ? position.x : position.y;
  let along = start + step;
  let beside = isAcross ? position.y : position.x;
  let isStopped = false;
  const ahead = tileOf(along + front);
  if (ahead !== tileOf(start + front)) {
    const isLowBlocked = isBlocked(terrain, layer, isAcross, ahead, tileOf(beside - foot));
    const isHighBlocked = isBlocked(terrain, layer, isAcross, ahead, tileOf(beside + foot));
    isStopped = isLowBlocked || isHighBlocked;
    if (isStopped) along = step > 0 ? ahead * TILE - foot - SKIN : (ahead + 1) * TILE + foot + SKIN;
    // With one shoulder free it slips round the corner, unless it is steering into it.
    const side = isLowBlocked ? 1 : -1;
    if (isLowBlocked !== isHighBlocked && drift * side > -Math.abs(step) / 2) {
      const clear = tileOf(beside + foot) * TILE + side * (foot + SKIN);
      beside += side * Math.min(Math.abs(step), Math.abs(clear - beside));
      isStopped = false;
    }
  }
  position.x = isAcross ? along : beside;
  position.y = isAcross ? beside : along;
  return isStopped;
}

/** Most steps bring no foot onto a new tile, and so can meet no wall. */
function isStayingOnTiles(entity: Entity, x: number, y: number): boolean {
  const foot = footOf(entity);
  const frontX = entity.position.x + (x > 0 ? foot : -foot);
  const frontY = entity.position.y + (y > 0 ? foot : -foot);
  return tileOf(frontX + x) === tileOf(frontX) && tileOf(frontY + y) === tileOf(frontY);
}

/** Shifts an entity by less than a tile, sliding along walls and round corners. Says whether it met a wall. */
export function slide(terrain: Terrain, entity: Entity, x: number, y: number): boolean {
  const { position, layer } = entity;
  if (layer === 'sky' || layer === 'underground') {
    position.x = clamp(position.x + x, TILE, (terrain.columns - 1) * TILE);
    position.y = clamp(position.y + y, TILE, (terrain.rows - 1) * TILE);
    return false;
  }
  if (isStayingOnTiles(entity, x, y)) {
    position.x += x;
    position.y += y;
    return false;
  }
  const isStoppedAcross = x !== 0 && advance(terrain, entity, true, x, y);
  const isStoppedDown = y !== 0 && advance(terrain, entity, false, y, x);
  return isStoppedAcross || isStoppedDown;
}

export function hazardUnder({ planet, terrain }: Land, entity: Entity): Hazard | undefined {
  const isOnHazard = entity.layer === 'ground' && tileAt(terrain, entity.position) === HAZARD;
  return isOnHazard ? PLANETS[planet].hazard : undefined;
}

/** The share of its default speed that something moves at. A bog takes nothing from what Movement adds. */
export function paceOn(hazard: Hazard | undefined, entity: Entity): number {
  const factor = factorOf(entity, 'speed');
  if (hazard !== 'bog') return factor;
  return Math.min(factor, 1) * HAZARDS.bogSpeed + Math.max(factor - 1, 0);
}

/**
 * Moves a body at the velocity that it wants, as its effects, a stun, bog and ice allow. Call it once a tick,
 * with 0 and 0 to stand. Says whether it met a wall. Knockback needs no call: see `settle`.
 */
export function moveBody(land: Land, entity: Entity, x: number, y: number): boolean {
  const { body } = entity;
  if (!body) return false;
  const { velocity } = body;
  const hazard = hazardUnder(land, entity);
  const pace = body.stunTicks > 0 ? 0 : paceOn(hazard, entity);
  if (hazard === 'ice') {
    setPoint(
      velocity,
      lerp(velocity.x, x * pace, HAZARDS.iceGrip),
      lerp(velocity.y, y * pace, HAZARDS.iceGrip),
    );
    if (x === 0 && y === 0) stopIfStill(velocity);
  } else {
    setPoint(velocity, x * pace, y * pace);
  }
  return slide(land.terrain, entity, velocity.x, velocity.y);
}

function stopIfStill(motion: Point): void {
  if (Math.abs(motion.x) + Math.abs(motion.y) < STILL) setPoint(motion, 0, 0);
}

/** The stronger of two knocks counts, so that many at once throw nothing through a wall. */
export function knockBack({ push, weight }: Body, heading: Point, speed: number): void {
  const strength = speed / weight;
  if (strength * strength < push.x * push.x + push.y * push.y) return;
  setPoint(push, heading.x * strength, heading.y * strength);
}

/** The game calls this for every body, every tick: knockback moves it and fades, and a stun wears off. */
export function settle(terrain: Terrain, entity: Entity, body: Body): void {
  const { push } = body;
  if (body.stunTicks > 0) body.stunTicks -= 1;
  if (push.x === 0 && push.y === 0) return;
  slide(terrain, entity, push.x, push.y);
  setPoint(push, push.x * PUSH_KEPT, push.y * PUSH_KEPT);
  stopIfStill(push);
}
