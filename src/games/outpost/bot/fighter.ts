// The first seat: the pilot's judgement behind a player's eyes and fingers.
import type { Bot } from '../../../engine/bot.ts';
import { chance, type Random } from '../../../engine/random.ts';
import { createDelay } from '../../../engine/reaction.ts';
import { ticksIn } from '../../../engine/time.ts';
import type { OutpostTypes } from '../rules/game.ts';
import { IDLE } from '../rules/input.ts';
import { playerOf } from '../rules/world.ts';
import { held } from './hands.ts';
import { createShopper } from './laboratory.ts';
import { misjudge, perceive } from './perception.ts';
import { Pilot } from './pilot.ts';
import { type Sighting, sight } from './sighting.ts';
import { GLANCE_TICKS, type Skill } from './skills.ts';

/** A misjudgement lasts this long before another takes its place. */
const JUDGEMENT_TICKS = ticksIn(0.6);

export function createFighter(skill: Skill, mayCraft: boolean, random: Random): Bot<OutpostTypes> {
  const pilot = new Pilot(skill, mayCraft);
  const shop = createShopper();
  const late = createDelay<Sighting | undefined>(skill.lateTicks, undefined);
  let error = misjudge(random, skill);
  let holding = IDLE;
  let ticks = 0;
  let lapseEnds = 0;
  return {
    play(view) {
      if (view.isLaboratoryOpen) return shop(view);
      const hero = playerOf(view);
      // A player knows which keys they have pressed since, so their own place is not out of date.
      const place = hero.position;
      const seen = late(ticks % GLANCE_TICKS === 0 ? sight(view, place) : undefined);
      ticks += 1;
      if (ticks % JUDGEMENT_TICKS === 0) error = misjudge(random, skill);
      if (chance(random, 1 / skill.lapse.everyTicks)) lapseEnds = ticks + skill.lapse.ticks;
      if (!seen || ticks < lapseEnds) return holding;

      const input = pilot.decide({ view, hero, place, seen: perceive(seen, place, skill, error) });
      holding = held(input);
      const use = chance(random, skill.recall) ? input.use : 0;
      return chance(random, skill.deftness) ? { ...input, use } : { ...input, use, strike: 0, dodge: 0 };
    },
  };
}
