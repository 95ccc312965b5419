import { distanceBetween } from '../../../../../engine/heading.ts';
import { radiusOf } from '../../entity.ts';
import { slide } from '../../physics.ts';
import { type Attack, announce } from '../actor.ts';
import { preyOf } from '../prey.ts';
import { warnLane } from './marks.ts';

const LUNGE_TICKS = 6;
/** The share of the lane that its body covers: its jaws do the rest. */
const LUNGE_SHARE = 0.55;
/** How much wider than its body it bites, to each side, in pixels. */
const JAW = 2;

/** A short lunge. Step aside, or strike first. */
export const BITE: Attack = {
  needs: 'sight',
  duration: () => LUNGE_TICKS,
  warn(actor, _prey, ticks) {
    const { entity, timing, alien } = actor;
    warnLane(
      actor,
      { kind: 'bite', radius: radiusOf(entity) + JAW, length: timing.range },
      alien.facing,
      ticks,
    );
  },
  strike(actor) {
    const { battle, entity, alien, timing } = actor;
    const step = (timing.range * LUNGE_SHARE) / LUNGE_TICKS;
    if (alien.ticks === 0) announce(actor, 'bite');
    // It stops at its prey, or a pack would all land on one spot.
    const prey = preyOf(actor);
    if (distanceBetween(entity.position, prey.position) < radiusOf(entity) + radiusOf(prey) + step) return;
    slide(battle.world.terrain, entity, alien.facing.x * step, alien.facing.y * step);
  },
};
