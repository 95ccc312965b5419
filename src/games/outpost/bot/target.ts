import type { Point } from '../../../engine/geometry.ts';
import { isInSight } from '../../../engine/grid-sight.ts';
import { distanceBetween, headingTo } from '../../../engine/heading.ts';
import type { AlienKind } from '../rules/events.ts';
import { gridsOf } from '../rules/terrain/grids.ts';
import { BLASTER, STRIKE } from '../rules/tuning.ts';
import type { Foe } from './sighting.ts';
import { isShielded, type Situation } from './situation.ts';
import type { Station } from './steering.ts';

/** How many pixels further it will go for these than for any other. */
const PRIORITIES: Readonly<Partial<Record<AlienKind, number>>> = { caller: 110, spitter: 35, mite: -15 };
const BOSS_PRIORITY = 40;
const HIDDEN_PRIORITY = -200;
/** It keeps to its quarry unless another is this much better, in pixels. */
const LOYALTY = 20;
/** Where it stands to shoot, in pixels from the foe's edge. */
const KITING = { nearest: 38, farthest: 68 };
/** It comes this far inside the reach of a strike. */
const STRIKE_MARGIN = 4;
/** It starts to close in when its strike is this many ticks from ready. */
const CLOSING_TICKS = 10;
/** Below this share of its charge, it wants a strike to refill it. */
const LOW_CHARGE = 0.3;
/** A shot from within this cosine of a foe's facing is not worth firing at its plating. */
const PLATED_COSINE = 0.3;

function priorityOf(foe: Foe): number {
  if (foe.isHidden) return HIDDEN_PRIORITY;
  return foe.isBoss ? BOSS_PRIORITY : (PRIORITIES[foe.kind] ?? 0);
}

/** The foe to go after. */
export function chooseQuarry({ seen, place }: Situation, lastId: number): Foe | undefined {
  let quarry: Foe | undefined;
  let least = Infinity;
  for (const foe of seen.foes) {
    const cost = distanceBetween(place, foe) - priorityOf(foe) - (foe.id === lastId ? LOYALTY : 0);
    if (cost >= least) continue;
    quarry = foe;
    least = cost;
  }
  return quarry;
}

function isPlatedTowards(foe: Foe, place: Point): boolean {
  if (!foe.plating) return false;
  const { x, y } = headingTo(foe, place);
  return foe.plating.x * x + foe.plating.y * y > PLATED_COSINE;
}

export function hasSightOf({ view, hero }: Situation, foe: Foe): boolean {
  return isInSight(gridsOf(view.terrain).air, hero.position, foe);
}

/** The foe to shoot: the quarry, unless another is far more pressing or it cannot be hit from here. */
export function chooseMark(situation: Situation, quarry: Foe | undefined): Foe | undefined {
  const { seen, place } = situation;
  let mark: Foe | undefined;
  let least = Infinity;
  for (const foe of seen.foes) {
    const distance = distanceBetween(place, foe);
    const cost = distance - (foe === quarry ? KITING.farthest : 0);
    if (cost >= least || distance > BLASTER.autoRange || foe.isHidden) continue;
    if (isPlatedTowards(foe, place) || !hasSightOf(situation, foe)) continue;
    mark = foe;
    least = cost;
  }
  return mark;
}

function wantsToStrike(situation: Situation, foe: Foe): boolean {
  const { charge, strikeCooldown } = situation.hero.player;
  if (foe.isHidden) return false;
  if (isShielded(situation) || foe.activity === 'stunned' || foe.activity === 'recovering') return true;
  if (foe.kind === 'caller' || foe.kind === 'spitter') return true;
  const needsStrike = foe.plating !== null || charge < BLASTER.fullCharge * LOW_CHARGE;
  return needsStrike && strikeCooldown <= CLOSING_TICKS;
}

/** Where to fight a foe from. */
export function stationAgainst(situation: Situation, foe: Foe): Station {
  if (wantsToStrike(situation, foe)) {
    return { centre: foe, nearest: foe.radius, farthest: foe.radius + STRIKE.reach - STRIKE_MARGIN };
  }
  return { centre: foe, nearest: foe.radius + KITING.nearest, farthest: foe.radius + KITING.farthest };
}
