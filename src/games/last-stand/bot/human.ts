// The expert's judgement behind a person's eyes and fingers.
import type { Bot } from '../../../engine/bot.ts';
import type { Point } from '../../../engine/geometry.ts';
import { chance, type Random } from '../../../engine/random.ts';
import { createDelay, REACTION_TICKS } from '../../../engine/reaction.ts';
import { ticksIn } from '../../../engine/time.ts';
import type { LastStandTypes } from '../rules/game.ts';
import { IDLE } from '../rules/input.ts';
import { misjudge, perceive } from './perception.ts';
import { Pilot } from './pilot.ts';
import { type Sighting, sight } from './sighting.ts';

/** The shortest tap of a key. */
const TAP_TICKS = ticksIn(0.1);
/** A misjudgement lasts this long before another takes its place. */
const JUDGEMENT_TICKS = ticksIn(0.6);
/** Every few seconds attention is elsewhere, and the keys stay as they were. */
const LAPSE = { everyTicks: ticksIn(5), ticks: ticksIn(0.3) };

export function createHuman(player: number, home: Point, random: Random): Bot<LastStandTypes> {
  const pilot = new Pilot({ berth: 44, hasStick: false, panicTicks: 2 * TAP_TICKS }, home);
  const late = createDelay<Sighting | undefined>(REACTION_TICKS, undefined);
  let error = misjudge(random);
  let input = IDLE;
  let ticks = 0;
  let lapseEnds = 0;
  return {
    play(view) {
      const hero = view.heroes[player];
      if (!hero) return IDLE;
      const seen = late(ticks % TAP_TICKS === 0 ? sight(view, hero) : undefined);
      ticks += 1;
      if (ticks % JUDGEMENT_TICKS === 0) error = misjudge(random);
      if (chance(random, 1 / LAPSE.everyTicks)) lapseEnds = ticks + LAPSE.ticks;
      if (!seen || ticks < lapseEnds) return input;

      // A person knows which keys they have pressed since, so their own place is not out of date.
      const place = { x: hero.x + error.place.x, y: hero.y + error.place.y };
      const { stick, bombs } = pilot.decide(perceive(seen, place, error), place);
      input = { ...stick, fire: 1, bomb: Number(bombs) };
      return input;
    },
  };
}
