import { distanceBetween, headingAt } from '../../../../src/engine/heading.ts';
import { starterBots } from '../../../../src/starter/bots.ts';
import { moth as game } from '../rules/game.ts';

/** It turns away from a bat that is this near, and otherwise towards the lamp. */
const WARY_DISTANCE = 11;

export const bots = starterBots(game, ({ moth, lamp, bats }) => {
  const threat = bats.find((bat) => distanceBetween(moth, bat) < WARY_DISTANCE);
  const { x, y } = threat ?? lamp;
  const ahead = headingAt(moth.angle);
  const towards = ahead.x * (y - moth.y) > ahead.y * (x - moth.x) ? 1 : -1;
  return { spin: threat ? -towards : towards };
});
