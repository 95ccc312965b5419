// The expert's judgement behind a person's eyes and fingers, on keys alone.
import type { Bot } from '../../../engine/bot.ts';
import { chance, type Random } from '../../../engine/random.ts';
import { createDelay, REACTION_TICKS } from '../../../engine/reaction.ts';
import { ticksIn } from '../../../engine/time.ts';
import type { OutpostTypes } from '../rules/game.ts';
import { IDLE } from '../rules/input.ts';
import { playerOf } from '../rules/world.ts';
import { EIGHT_WAYS } from './course.ts';
import { held } from './hands.ts';
import { createShopper } from './laboratory.ts';
import { misjudge, perceive } from './perception.ts';
import { Pilot } from './pilot.ts';
import { type Sighting, sight } from './sighting.ts';

/** The shortest tap of a key. */
const TAP_TICKS = ticksIn(0.1);
/** A misjudgement lasts this long before another takes its place. */
const JUDGEMENT_TICKS = ticksIn(0.6);
/** Every few seconds attention is elsewhere, and the keys stay as they were. */
const LAPSE = { everyTicks: ticksIn(5), ticks: ticksIn(0.3) };
/** The chance that a finger finds the key for a strike or a roll when it is wanted. */
const DEFTNESS = 0.6;

export function createHuman(random: Random): Bot<OutpostTypes> {
  const pilot = new Pilot({
    headings: EIGHT_WAYS,
    hasMouse: false,
    mayCraft: true,
    panicTicks: 2 * TAP_TICKS,
  });
  const shop = createShopper();
  const late = createDelay<Sighting | undefined>(REACTION_TICKS, undefined);
  let error = misjudge(random);
  let holding = IDLE;
  let ticks = 0;
  let lapseEnds = 0;
  return {
    play(view) {
      if (view.isLaboratoryOpen) return shop(view);
      const hero = playerOf(view);
      // A person knows which keys they have pressed since, so their own place is not out of date.
      const place = hero.position;
      const seen = late(ticks % TAP_TICKS === 0 ? sight(view, place) : undefined);
      ticks += 1;
      if (ticks % JUDGEMENT_TICKS === 0) error = misjudge(random);
      if (chance(random, 1 / LAPSE.everyTicks)) lapseEnds = ticks + LAPSE.ticks;
      if (!seen || ticks < lapseEnds) return holding;

      const input = pilot.decide({ view, hero, place, seen: perceive(seen, place, error) });
      holding = held(input);
      return chance(random, DEFTNESS) ? input : { ...input, strike: 0, dodge: 0 };
    },
  };
}
