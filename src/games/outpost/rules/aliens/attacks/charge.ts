import { openShare } from '../../../../../engine/grid-sight.ts';
import { distanceBetween } from '../../../../../engine/heading.ts';
import { ticksIn } from '../../../../../engine/time.ts';
import { radiusOf } from '../../entity.ts';
import { hurt } from '../../harm.ts';
import { setPoint, slide } from '../../physics.ts';
import { isTargetOf } from '../../sides.ts';
import { gridsOf } from '../../terrain/grids.ts';
import { isSolid, isWalkable, tileAt } from '../../terrain/terrain.ts';
import { placeWarning } from '../../warnings.ts';
import { type Actor, type Attack, announce, placeAlong } from '../actor.ts';
import { damageOf } from '../prey.ts';

/** In pixels a tick. */
const SPEED = 4;
/** It runs this far beyond its range, and so ends with its back to its prey. */
const OVERRUN = 40;
const KNOCKBACK = 4;
/** It stops this short of a wall, in pixels from its centre. */
const NOSE = 8;
/** As with any warning, a victim is caught by this share of its radius. */
const CAUGHT_SHARE = 0.5;
export const CRASH_TICKS = ticksIn(2.2);

/** As far as a wall or a pool lets it run. */
function laneLength({ battle, entity, alien, timing }: Actor): number {
  const full = timing.range + OVERRUN;
  const end = placeAlong(entity.position, alien.facing, full);
  return full * openShare(gridsOf(battle.world.terrain).ground, entity.position, end);
}

function duration(actor: Actor): number {
  return Math.max(1, Math.ceil(laneLength(actor) / SPEED));
}

function trample(actor: Actor): void {
  const { battle, entity, alien } = actor;
  const { side, facing, struck } = alien;
  for (const victim of side === 'aliens' ? battle.crew : battle.world.entities) {
    if (!isTargetOf(side, victim) || struck.includes(victim.id)) continue;
    const touch = radiusOf(entity) + radiusOf(victim) * CAUGHT_SHARE;
    if (distanceBetween(entity.position, victim.position) >= touch) continue;
    const hit = {
      side,
      cause: 'charge',
      damage: damageOf(actor),
      heading: facing,
      knockback: KNOCKBACK,
    } as const;
    if (hurt(battle.world, victim, hit, battle.emit)) struck.push(victim.id);
  }
}

/** A run down a warned lane. Leave the lane and shoot its back, or lure it into rock. */
export const CHARGE: Attack = {
  needs: 'path',
  isSteadfast: true,
  duration,
  warn(actor, _prey, ticks) {
    const { battle, entity, alien } = actor;
    const lane = { heading: alien.facing, length: laneLength(actor) };
    // The lane is only a mark: it is the body that hurts, when it gets there.
    const mark = { at: entity.position, radius: radiusOf(entity), lane, ticks, activeTicks: duration(actor) };
    placeWarning(battle.world, { kind: 'charge', owner: entity, ...mark }, battle.emit);
    alien.struck = [];
  },
  strike(actor) {
    const { battle, entity, alien, body } = actor;
    const { terrain } = battle.world;
    if (alien.ticks === 0) announce(actor, 'charge');
    setPoint(body.push, 0, 0);
    const ahead = tileAt(terrain, placeAlong(entity.position, alien.facing, NOSE));
    if (isWalkable(ahead)) slide(terrain, entity, alien.facing.x * SPEED, alien.facing.y * SPEED);
    trample(actor);
    if (!isSolid(ahead)) return;
    body.stunTicks = CRASH_TICKS;
    announce(actor, 'crash');
  },
};
