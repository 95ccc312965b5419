import type { Bot } from '../../../engine/bot.ts';
import { clamp, type Point } from '../../../engine/geometry.ts';
import { FIELD } from '../rules/field.ts';
import type { LastStandTypes } from '../rules/game.ts';
import { isStanding } from '../rules/hero.ts';
import { IDLE } from '../rules/input.ts';
import { CENTRED } from './course.ts';
import { type Decision, Pilot } from './pilot.ts';
import { sight } from './sighting.ts';

const GLANCE_TICKS = 3;
/** The most notches that the stick moves in a tick, which rounds off every turn. */
const STICK_SPEED = 4;
/** It lets a wave come into view first, so that whoever watches a preview sees what is shot. */
const OPEN_FIRE_X = FIELD.width - 100;

function eased(tilt: number, wanted: number): number {
  return tilt + clamp(wanted - tilt, -STICK_SPEED, STICK_SPEED);
}

export function createExpert(player: number, home: Point): Bot<LastStandTypes> {
  const pilot = new Pilot({ berth: 28, hasStick: true, panicTicks: 2 * GLANCE_TICKS }, home);
  let decision: Decision = { stick: CENTRED, bombs: false };
  let input = IDLE;
  let ticks = 0;
  return {
    play(view) {
      const hero = view.heroes[player];
      if (!hero || !isStanding(hero)) return IDLE;
      if (ticks++ % GLANCE_TICKS === 0) decision = pilot.decide(sight(view, hero), hero);
      const { stick, bombs } = decision;
      const fire = Number(view.boss !== null || view.robots.some(({ x }) => x < OPEN_FIRE_X));
      input = { x: eased(input.x, stick.x), y: eased(input.y, stick.y), fire, bomb: Number(bombs) };
      return input;
    },
  };
}
