import type { Bot } from '../../../engine/bot.ts';
import type { OutpostTypes } from '../rules/game.ts';
import { IDLE } from '../rules/input.ts';
import { playerOf } from '../rules/world.ts';
import { compass } from './course.ts';
import { held } from './hands.ts';
import { createShopper } from './laboratory.ts';
import { Pilot } from './pilot.ts';
import { sight } from './sighting.ts';

/** Ten decisions a second, as a very good player makes. */
const GLANCE_TICKS = 6;
const HEADINGS = compass(12);

/** One that may not craft shows what the laboratory is worth. */
export function createExpert({ mayCraft }: { readonly mayCraft: boolean }): Bot<OutpostTypes> {
  const pilot = new Pilot({ headings: HEADINGS, hasMouse: true, mayCraft, panicTicks: GLANCE_TICKS + 2 });
  const shop = createShopper();
  let holding = IDLE;
  let ticks = 0;
  return {
    play(view) {
      if (view.isLaboratoryOpen) return shop(view);
      if (ticks++ % GLANCE_TICKS !== 0) return holding;
      const hero = playerOf(view);
      const input = pilot.decide({ view, hero, place: hero.position, seen: sight(view, hero.position) });
      holding = held(input);
      return input;
    },
  };
}
