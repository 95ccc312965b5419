// The second seat in co-op, which flies the companion.
import type { Bot } from '../../../engine/bot.ts';
import type { Point } from '../../../engine/geometry.ts';
import { distanceBetween, headingTo } from '../../../engine/heading.ts';
import { createDelay } from '../../../engine/reaction.ts';
import type { OutpostTypes } from '../rules/game.ts';
import { IDLE, type OutpostInput } from '../rules/input.ts';
import type { Observation } from '../rules/observation.ts';
import { isWithinTether } from '../rules/tether.ts';
import { COMPANION } from '../rules/tuning.ts';
import { buildingOf, companionOf, playerOf } from '../rules/world.ts';
import { stickFor } from './hands.ts';
import { foesWithin, type Sighting, sight } from './sighting.ts';
import { GLANCE_TICKS, type Skill } from './skills.ts';

/** Below this health, the player is left the Health that lies about. */
const NEEDY_HEALTH = 55;
/** A foe this near the player, in pixels, is worth flying at. */
const GUARDED = 60;
/** It stops this near to where it is going, in pixels: more than half of what it flies between glances. */
const ARRIVED = 8;

function nearestOf<Thing extends Point>(things: readonly Thing[], place: Point): Thing | undefined {
  let nearest: Thing | undefined;
  for (const thing of things) {
    if (!nearest || distanceBetween(thing, place) < distanceBetween(nearest, place)) nearest = thing;
  }
  return nearest;
}

/** Orders first, then whatever threatens the player while the zap is ready, then drops within the tether. */
function goalOf(view: Observation, { foes, finds }: Sighting): Point | undefined {
  const { position, companion } = companionOf(view);
  const hero = playerOf(view);
  if (companion.carrying) return hero.position;
  if (view.orders.length > 0) return buildingOf(view, 'laboratory').position;
  const threats = foes.filter(
    (foe) => !foe.isBoss && !foe.isHidden && distanceBetween(foe, hero.position) < GUARDED,
  );
  if (companion.zapCooldown === 0 && threats.length > 0) return nearestOf(threats, hero.position);
  const isNeedy = hero.health.current < NEEDY_HEALTH;
  const drops = finds.filter(({ isDrop, kind }) => isDrop && !(isNeedy && kind === 'health'));
  return nearestOf(
    drops.filter((drop) => isWithinTether(hero.position, drop)),
    position,
  );
}

function fly(view: Observation, seen: Sighting): OutpostInput {
  const { position, companion } = companionOf(view);
  const goal = goalOf(view, seen);
  const fire = Number(companion.zapCooldown === 0 && foesWithin(seen, position, COMPANION.zapRadius) > 0);
  if (!goal || distanceBetween(position, goal) < ARRIVED) return { ...IDLE, fire };
  return { ...IDLE, ...stickFor(headingTo(position, goal)), fire };
}

export function createWingman({ lateTicks }: Skill): Bot<OutpostTypes> {
  const late = createDelay<Sighting | undefined>(lateTicks, undefined);
  let input = IDLE;
  let ticks = 0;
  return {
    play(view) {
      if (view.isLaboratoryOpen) return IDLE;
      const seen = late(ticks++ % GLANCE_TICKS === 0 ? sight(view, playerOf(view).position) : undefined);
      if (seen) input = fly(view, seen);
      return input;
    },
  };
}
