import type { Point } from '../../../engine/geometry.ts';
import type { PlayerEntity } from '../rules/entity.ts';
import type { Observation } from '../rules/observation.ts';
import type { Sighting } from './sighting.ts';

/** All that one decision is made from. The enemy is known only through `seen`, which may be out of date. */
export interface Situation {
  readonly view: Observation;
  readonly hero: PlayerEntity;
  readonly place: Point;
  readonly seen: Sighting;
}

/** A shield that has less than this left, in ticks, is no longer counted on. */
const FADING_TICKS = 30;

export function isShielded({ hero }: Situation): boolean {
  return hero.timers.some(isLastingShield);
}

function isLastingShield({ id, ticksLeft }: PlayerEntity['timers'][number]): boolean {
  return (id === 'immunity' || id === 'safety') && ticksLeft > FADING_TICKS;
}

export function isFighting({ view }: Situation): boolean {
  return view.phase === 'wave' || view.phase === 'boss';
}
