import { distanceBetween } from '../../../../../engine/heading.ts';
import { chance } from '../../../../../engine/random.ts';
import { SHOTS } from '../../attack-kinds.ts';
import { type Attack, faceTowards, lasting } from '../actor.ts';
import { placeAhead, preyOf } from '../prey.ts';
import { fan, shoot } from './marks.ts';

/** So that neither standing still nor running in a line is safe. */
const LEAD_CHANCE = 0.5;
/** A turncoat has a whole pack to hit. */
const TURNCOAT_SHOTS = 3;
const TURNS_APART = 0.05;

/** One slow shot from a distance. Weave, take cover, or swat it. */
export const SPIT: Attack = {
  standOff: 85,
  needs: 'sight',
  duration: lasting(0.15),
  strike(actor) {
    const { alien, entity, battle } = actor;
    if (alien.ticks > 0) return;
    const prey = preyOf(actor);
    const flightTicks = distanceBetween(entity.position, prey.position) / SHOTS.spit.speed;
    faceTowards(actor, placeAhead(prey, chance(battle.world.random, LEAD_CHANCE) ? flightTicks : 0));
    const shots = alien.side === 'crew' ? TURNCOAT_SHOTS : 1;
    shoot(actor, 'spit', fan(alien.facing, shots, TURNS_APART));
  },
};
