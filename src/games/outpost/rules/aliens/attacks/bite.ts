import { distanceBetween } from '../../../../../engine/heading.ts';
import { randomBetween } from '../../../../../engine/random.ts';
import { radiusOf } from '../../entity.ts';
import { slide } from '../../physics.ts';
import { type Actor, type Attack, announce, faceTowards, placeAlong } from '../actor.ts';
import { placeAhead } from '../prey.ts';
import { warnLane } from './marks.ts';

const LUNGE_TICKS = 6;
/** It leaps this many times its range, so that backing away is not enough. */
const LEAP = 1.9;
/** It aims ahead of its prey by up to this share of its wind-up, so that a pack covers the ways out. */
const MOST_LEAD = 0.8;
/** How much wider than its body it bites, to each side, in pixels. */
const JAW = 2;

/** A leap stops at whoever is in its way, or a pack would all land on one spot. */
function isBlocked({ battle, entity, alien }: Actor, step: number): boolean {
  const next = placeAlong(entity.position, alien.facing, step);
  return battle.world.entities.some((other) => {
    if (other.health === null || other === entity || other.layer !== entity.layer) return false;
    const gap = distanceBetween(next, other.position);
    return gap < radiusOf(entity) + radiusOf(other) && gap < distanceBetween(entity.position, other.position);
  });
}

/** A short leap. Step aside, or strike first. */
export const BITE: Attack = {
  needs: 'path',
  duration: () => LUNGE_TICKS,
  warn(actor, prey, ticks) {
    const { battle, entity, timing, alien } = actor;
    faceTowards(actor, placeAhead(prey, ticks * randomBetween(battle.world.random, 0, MOST_LEAD)));
    const lane = { kind: 'bite', radius: radiusOf(entity) + JAW, length: timing.range * LEAP } as const;
    warnLane(actor, lane, alien.facing, ticks);
  },
  strike(actor) {
    const { battle, entity, alien, timing } = actor;
    const step = Math.min((timing.range * LEAP) / LUNGE_TICKS, radiusOf(entity));
    if (alien.ticks === 0) announce(actor, 'bite');
    if (isBlocked(actor, step)) return;
    slide(battle.world.terrain, entity, alien.facing.x * step, alien.facing.y * step);
  },
};
