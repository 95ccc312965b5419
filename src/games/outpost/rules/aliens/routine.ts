// The round that every alien goes through: move about, wind up, attack, recover.
import { clamp } from '../../../../engine/geometry.ts';
import { randomBetween } from '../../../../engine/random.ts';
import { ticksIn } from '../../../../engine/time.ts';
import type { Body } from '../components.ts';
import type { Entity } from '../entity.ts';
import { moveBody, setPoint } from '../physics.ts';
import { sideOf } from '../sides.ts';
import type { World } from '../state.ts';
import { type Actor, announce, type Battle, faceTowards, isEnraged } from './actor.ts';
import { BOSSES } from './boss-kinds.ts';
import {
  type Activity,
  type Alien,
  type Boss,
  begin,
  type Enemy,
  isCommitted,
  isHidden,
} from './components.ts';
import { preyOf, TURNCOAT } from './prey.ts';
import { actorFor } from './repertoire.ts';
import { canAttack, followPlayer, steer } from './steering.ts';

/** Looking about is costly, so each alien does it once in this many ticks, and they take turns. */
const THINK_TICKS = 8;
/** A knock of this speed, such as the player's strike gives, breaks off a wind-up. */
const STAGGERING_PUSH = 2.2;
const STAGGER_TICKS = 18;
/** Cooldowns differ by up to this share, so that a pack does not keep time. */
const COOLDOWN_SPREAD = 0.3;
/** How sharply an alien slows when it is shoved against its course. */
const YIELDING = 1.5;
const ENRAGED_COOLDOWN = 0.45;
/** A boss that cannot get near enough for one attack tries the next. */
const PATIENCE_TICKS = ticksIn(3);

function pause({ alien }: Actor, seconds: number): number {
  return ticksIn(alien.side === 'crew' ? seconds * TURNCOAT.pauses : seconds);
}

function takeNextAttack({ boss }: Entity): void {
  if (!boss) return;
  const { attacks } = BOSSES[boss.kind];
  boss.attacksMade += 1;
  boss.attack = attacks[boss.attacksMade % attacks.length] ?? boss.attack;
}

function resume(actor: Actor): void {
  const { alien, entity, row, battle } = actor;
  const spread = randomBetween(battle.world.random, 1 - COOLDOWN_SPREAD, 1 + COOLDOWN_SPREAD);
  alien.cooldown = pause(actor, row.cooldownSeconds * spread * (isEnraged(actor) ? ENRAGED_COOLDOWN : 1));
  begin(alien, entity.layer === 'underground' ? 'burrowed' : 'walking');
  setPoint(alien.course, 0, 0);
  takeNextAttack(entity);
}

function windUp(actor: Actor, prey: Entity): void {
  const { alien, attack, timing, body } = actor;
  const ticks = pause(actor, timing.windUpSeconds);
  begin(alien, isHidden(alien) ? 'surfacing' : 'winding-up', ticks);
  // It plants its feet, or on ice it would slide away from its own warning.
  setPoint(body.velocity, 0, 0);
  setPoint(alien.shove, 0, 0);
  faceTowards(actor, prey.position);
  announce(actor, 'wind-up');
  attack.warn?.(actor, prey, ticks);
}

function think(actor: Actor): void {
  const { alien, attack, entity, battle } = actor;
  const { health } = entity;
  if (attack.isAmbush && !isHidden(alien)) {
    entity.layer = 'underground';
    begin(alien, 'burrowed');
    announce(actor, 'burrow');
  }
  if (alien.side === 'crew' && health)
    health.current = Math.min(health.max, health.current + TURNCOAT.mending);
  const prey = preyOf(actor);
  if (alien.side === 'crew' && prey === battle.player) followPlayer(actor);
  else if (alien.cooldown === 0 && canAttack(actor, prey)) windUp(actor, prey);
  else if (entity.boss && !isHidden(alien) && alien.ticks > PATIENCE_TICKS) resume(actor);
  else steer(actor, prey);
}

function isStaggered({ body: { push }, attack, alien }: Actor): boolean {
  if (attack.isSteadfast || alien.side === 'crew') return false;
  return push.x * push.x + push.y * push.y >= STAGGERING_PUSH * STAGGERING_PUSH;
}

function strike(actor: Actor): void {
  const { alien, attack, timing } = actor;
  if (alien.ticks < alien.ticksTotal) attack.strike?.(actor);
  else begin(alien, 'recovering', pause(actor, timing.recoverySeconds));
}

function holdWindUp(actor: Actor): void {
  const { alien, attack, body, entity, row } = actor;
  if (isStaggered(actor)) {
    body.stunTicks = STAGGER_TICKS;
    return;
  }
  if (attack.isSteadfast) setPoint(body.push, 0, 0);
  if (alien.ticks < alien.ticksTotal) return;
  entity.layer = row.isFlier ? 'air' : 'ground';
  begin(alien, 'attacking', attack.duration(actor));
  strike(actor);
}

/** A stun or a change of side calls off an alien's warnings, so its attack must end with them. */
function breakOff(actor: Actor): void {
  const { alien, body, entity } = actor;
  const side = sideOf(entity);
  if (side !== alien.side) {
    alien.side = side;
    resume(actor);
  }
  if (body.stunTicks === 0) return;
  if (alien.activity === 'stunned') alien.ticksTotal = alien.ticks + body.stunTicks;
  else if (entity.layer === 'ground' || entity.layer === 'air') begin(alien, 'stunned', body.stunTicks);
}

/** Moves an alien as it last chose to, and says whether it now has anything to decide. */
function coast(world: World, entity: Entity, alien: Alien): boolean {
  const { activity, course, shove } = alien;
  if (isCommitted(alien)) return true;
  if (activity === 'recovering' || activity === 'stunned') {
    moveBody(world, entity, shove.x, shove.y);
    return alien.ticks >= alien.ticksTotal;
  }
  if (alien.cooldown > 0) alien.cooldown -= 1;
  // It waits its turn behind those who push it back, and does not press into them.
  const pace = clamp(1 + YIELDING * (course.x * shove.x + course.y * shove.y), 0, 1);
  moveBody(world, entity, course.x * pace + shove.x, course.y * pace + shove.y);
  return (world.ticks + entity.id) % THINK_TICKS === 0;
}

const DECISIONS: Readonly<Record<Activity, (actor: Actor) => void>> = {
  walking: think,
  burrowed: think,
  'winding-up': holdWindUp,
  surfacing: holdWindUp,
  attacking: strike,
  recovering: resume,
  stunned: resume,
};

export function act(battle: Battle, entity: Entity, alien: Enemy | Boss, body: Body): void {
  alien.ticks += 1;
  if (body.stunTicks > 0 || alien.side !== sideOf(entity)) breakOff(actorFor(battle, entity, alien, body));
  if (coast(battle.world, entity, alien)) DECISIONS[alien.activity](actorFor(battle, entity, alien, body));
}
