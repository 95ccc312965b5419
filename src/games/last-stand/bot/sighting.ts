// What a bot takes in at a glance. It is a copy, and so can be acted on later.
import { isActive } from '../../../engine/power-ups.ts';
import type { Observation } from '../rules/observation.ts';
import type { Hero } from '../rules/state.ts';
import { type Lure, luresIn } from './lures.ts';
import { type Threat, threatsIn } from './threats.ts';

export interface Sighting {
  readonly threats: readonly Threat[];
  readonly lures: readonly Lure[];
  /** Whether it has a bomb, and a life that the bomb would save. */
  readonly mayBomb: boolean;
}

export function sight(view: Observation, hero: Hero): Sighting {
  const mayBomb = hero.bombs > 0 && !hero.hasShield && !isActive(hero, 'safety');
  return { threats: threatsIn(view), lures: luresIn(view, hero), mayBomb };
}
